package halves

import (
	"context"
	"math/bits"
	"slices"
)

const (
	// lanes is the most placements that a kernel handles in one step.
	lanes = 16
	// batch is how many placements go to a kernel at once. It bounds the room
	// set aside for their children.
	batch = 1024
)

// A level holds partial placements, one at each index: the rows that still
// need a queen, and the rows of the next column that are attacked along rising
// and along falling diagonals.
type level struct {
	free, rising, falling []uint32
}

func (l *level) len() int { return len(l.free) }

// resize sets the level's length and keeps what it holds.
func (l *level) resize(n int) {
	if n > cap(l.free) {
		roomy := func(words []uint32) []uint32 { return append(make([]uint32, 0, n+n/2), words...) }
		*l = level{roomy(l.free), roomy(l.rising), roomy(l.falling)}
	}
	l.free, l.rising, l.falling = l.free[:n], l.rising[:n], l.falling[:n]
}

func (l *level) slice(from, to int) level {
	return level{l.free[from:to], l.rising[from:to], l.falling[from:to]}
}

// skipColumn leaves a column empty in every placement.
func (l *level) skipColumn() {
	for i := range l.free {
		l.rising[i] <<= 1
		l.falling[i] >>= 1
	}
}

// crossings appends each placement's set of diagonals that cross the cut. The
// east half is filled from the other side, so a diagonal that rises for it
// falls for the west half.
func (l *level) crossings(sets []uint64, rows int, east bool) []uint64 {
	risingAt, fallingAt := 0, rows-1
	if east {
		risingAt, fallingAt = fallingAt, risingAt
	}
	risingUnit, fallingUnit := uint64(1)<<risingAt, uint64(1)<<fallingAt
	onBoard := uint32(1)<<(rows-1) - 1
	sets = slices.Grow(sets, l.len())
	added, falling := sets[len(sets):][:len(l.rising)], l.falling[:len(l.rising)]
	for i, rising := range l.rising {
		added[i] = uint64(rising>>1&onBoard)*risingUnit | uint64(falling[i])*fallingUnit
	}
	return sets[:len(sets)+len(added)]
}

// A lister lists the placements of a half board breadth first, which keeps
// every vector lane busy.
type lister struct {
	kernels
	levels []level // by the number of queens placed
}

// list returns the placements of one queen on each of the given rows, filled
// in from the board's edge towards the cut. They are valid until the next
// call, and incomplete if ctx has ended.
func (l *lister) list(ctx context.Context, columns int, rows uint32) *level {
	queens := bits.OnesCount32(rows)
	levels := l.levels[:queens+1]
	for i := range levels {
		levels[i].resize(0)
	}
	empty := &levels[0]
	empty.resize(1)
	empty.free[0], empty.rising[0], empty.falling[0] = rows, 0, 0

	for column := range columns {
		if ctx.Err() != nil {
			break
		}
		fewest := max(queens-(columns-column-1), 0) // with fewer, the columns run out
		for placed := min(column+1, queens); placed >= fewest; placed-- {
			levels[placed].skipColumn()
			if placed > 0 {
				l.addQueen(ctx, &levels[placed], &levels[placed-1], queens-placed+1)
			}
		}
	}
	return &levels[queens]
}

// addQueen appends to children every way to add a queen in the next column to
// a placement in parents, each of which has freeRows rows left.
func (l *lister) addQueen(ctx context.Context, children, parents *level, freeRows int) {
	// Placements with no free row fill the last vector and have no children.
	n := parents.len()
	padded := (n + lanes - 1) / lanes * lanes
	parents.resize(padded)
	clear(parents.free[n:])
	for from := 0; from < padded && ctx.Err() == nil; from += batch {
		some := parents.slice(from, min(from+batch, padded))
		have := children.len()
		children.resize(have + some.len()*freeRows + lanes)
		children.resize(have + l.extend(children.slice(have, children.len()), some, freeRows))
	}
	parents.resize(n)
}
