package bands

import (
	"context"
	"math/bits"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/cover"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

const allDigits = 1<<9 - 1

// patience is how many guesses a search may make before its first solution.
// The hardest proper puzzles take a few hundred, but a sparse grid with a hidden
// contradiction can take millions, so it is handed over to clause learning.
const patience = 1 << 12

// Solve calls found with each solution of the puzzle until it returns false.
// The grid that it is given is reused.
func Solve(ctx context.Context, puzzle *Grid, found func(*Grid) bool) error {
	var solution Grid
	s := search{ctx: ctx, tables: sharedTables(), found: func(b *board) bool {
		b.write(&solution)
		return found(&solution)
	}}
	s.stack[0].load(puzzle)
	if gaveUp := s.run(); gaveUp {
		return learn(ctx, puzzle, nil, found)
	}
	return s.err
}

// learn is Solve by clause learning.
func learn(ctx context.Context, puzzle *Grid, barred []shape.Place, found func(*Grid) bool) error {
	return cover.FromGrid(shape.Classic(), puzzle[:], barred...).Solve(ctx, func(g []uint8) bool { return found((*Grid)(g)) })
}

// A search is a depth-first search of one puzzle in portable Go.
type search struct {
	*tables
	ctx      context.Context
	found    func(*board) bool
	stack    [82]board // each guess solves a cell
	guesses  int
	giveUpAt int // the guess at which patience runs out, or 0 once there is a solution
	err      error
}

// run searches the puzzle loaded at the bottom of the stack.
func (s *search) run() (gaveUp bool) {
	root := &s.stack[0]
	givens := root.solved
	root.solved = cells{}
	root.clearRows(givens)
	s.giveUpAt = s.guesses + patience
	return !s.explore(0, allDigits) && s.giveUpAt != 0 && s.err == nil
}

// explore searches below stack[depth], where the changed digits have lost
// places. It reports whether the search is to go on.
func (s *search) explore(depth int, changed uint32) bool {
	b := &s.stack[depth]
	for {
		pairs, alive := b.propagate(s.tables, changed)
		if !alive {
			return true
		}
		if b.solved == everywhere() {
			s.giveUpAt = 0
			return s.found(b)
		}
		s.guesses++
		if s.guesses == s.giveUpAt {
			return false
		}
		if s.guesses%4096 == 0 {
			if s.err = s.ctx.Err(); s.err != nil {
				return false
			}
		}
		at := b.guessAt(s.tables, pairs)
		cell := s.cell[at]
		digit := bits.TrailingZeros32(b.digitsAt(cell))
		changed = 1 << digit

		next := &s.stack[depth+1]
		*next = *b
		next.places[digit] = next.places[digit].without(s.row[at]).or(cell)
		if !s.explore(depth+1, changed) {
			return false
		}
		b.places[digit] = b.places[digit].without(cell)
	}
}

// propagate applies the rules until nothing changes. It returns the cells with
// two candidates, and false if it meets a contradiction.
func (b *board) propagate(t *tables, changed uint32) (pairs cells, alive bool) {
	for {
		for changed != 0 {
			changed, alive = b.narrow(t, changed)
			if !alive {
				return cells{}, false
			}
		}
		var one, two, three cells // the cells with at least that many candidates
		for _, places := range &b.places {
			three = three.or(two.and(places))
			two = two.or(one.and(places))
			one = one.or(places)
		}
		if one != everywhere() {
			return cells{}, false
		}
		singles := one.without(two).without(b.solved)
		if singles.empty() {
			return two.without(three), true
		}
		changed = b.clearRows(singles)
		if changed == 0 {
			return cells{}, false // only a digit twice in a row leaves nothing to clear
		}
	}
}

// clearRows takes the digit of each of the cells out of the rest of its row,
// and returns the digits that changed.
func (b *board) clearRows(singles cells) (changed uint32) {
	for digit := 8; digit >= 0; digit-- {
		places := b.places[digit]
		own := places.and(singles)
		kept := own.or(cells{emptyRows(own.top), emptyRows(own.middle), emptyRows(own.bottom)})
		b.places[digit] = places.and(kept)
		changed = changed<<1 | places.without(kept).any()
	}
	return changed
}

// narrow applies the rules that concern one digit to each changed digit, and
// returns the digits that need another look.
func (b *board) narrow(t *tables, changed uint32) (again uint32, alive bool) {
	var fresh cells // the cells solved in this call
	var own [9]cells
	for ; changed != 0; changed &= changed - 1 {
		digit := bits.TrailingZeros32(changed)
		p := b.places[digit].without(fresh)
		p.top &= t.viable[rowBoxMatrix(p.top)]
		p.middle &= t.viable[rowBoxMatrix(p.middle)]
		p.bottom &= t.viable[rowBoxMatrix(p.bottom)]

		top, middle, bottom := &t.turned[columnsOf(p.top)], &t.turned[columnsOf(p.middle)], &t.turned[columnsOf(p.bottom)]
		q := p.and(cells{
			middle.once&bottom.twice | middle.twice&bottom.once,
			top.once&bottom.twice | top.twice&bottom.once,
			top.once&middle.twice | top.twice&middle.once,
		})
		if q.top == 0 {
			return 0, false
		}
		again |= p.without(q).any() << digit
		b.places[digit] = q
		own[digit] = cells{aloneInRow(q.top), aloneInRow(q.middle), aloneInRow(q.bottom)}
		fresh = fresh.or(own[digit].without(b.solved))
	}
	if fresh.empty() {
		return again, true
	}
	b.solved = b.solved.or(fresh)
	for digit := range b.places {
		lost := b.places[digit].and(fresh).without(own[digit])
		b.places[digit] = b.places[digit].without(lost)
		again |= lost.any() << digit
	}
	return again, true
}
