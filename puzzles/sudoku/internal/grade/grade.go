// Package grade solves a sudoku by the techniques that a person uses, to rate it
// and to name its next step.
package grade

import (
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/play"
)

// Of rates a puzzle by the hardest technique that it needs, with 0 for an empty
// cell. Any level below Expert proves that it has at most one solution.
func (g *Geometry) Of(puzzle []uint8) play.Level { return g.UpTo(puzzle, play.Hard) }

// UpTo is Of, but returns Expert for any puzzle above a level.
func (g *Geometry) UpTo(puzzle []uint8, most play.Level) play.Level {
	return g.pencil(puzzle).solve(most)
}

// solve advances for as long as it can, and returns the hardest level on the way.
func (m *marks) solve(most play.Level) play.Level {
	level := play.Beginner
	for m.unsolved > 0 && level < play.Expert {
		level = max(level, m.advance(most))
	}
	return level
}

// Forces reports whether the techniques up to a level can fill in some cells.
func (g *Geometry) Forces(puzzle []uint8, cells []int, most play.Level) bool {
	m := g.pencil(puzzle)
	for m.union(cells) != 0 {
		if m.advance(most) == play.Expert {
			return false
		}
	}
	return true
}

// Remaining counts the pencil marks that the techniques up to a level leave, and
// reports whether each empty cell still has one.
func (g *Geometry) Remaining(puzzle []uint8, most play.Level) (n int, consistent bool) {
	m := g.pencil(puzzle)
	m.solve(most)
	for cell, digits := range m.digits {
		n += count(digits)
		if digits == 0 && m.grid[cell] == 0 {
			return 0, false
		}
	}
	return n, true
}

// Clashes reports whether a cell sees its own digit in another.
func (g *Geometry) Clashes(puzzle []uint8, cell int) bool {
	return slices.ContainsFunc(g.peers[cell], func(peer int) bool { return puzzle[peer] == puzzle[cell] })
}

// marks are a person's pencil marks.
type marks struct {
	*Geometry
	digits   []uint64 // each cell's candidates, with bit 0 for 1; a solved cell has none
	grid     []uint8
	unsolved int
	moves    []move // the eliminations so far
}

// pencil marks the digits that the givens leave in each cell.
func (g *Geometry) pencil(puzzle []uint8) *marks {
	m := &marks{Geometry: g, digits: slices.Repeat([]uint64{1<<g.side - 1}, len(puzzle)), grid: make([]uint8, len(puzzle)), unsolved: len(puzzle)}
	for cell, digit := range puzzle {
		if digit != 0 {
			m.place(cell, 1<<(digit-1))
		}
	}
	return m
}

func (m *marks) place(cell int, digit uint64) {
	m.digits[cell], m.grid[cell] = 0, uint8(bits.Len64(digit))
	m.unsolved--
	for _, peer := range m.peers[cell] {
		m.digits[peer] &^= digit
	}
}

// advance uses the simplest technique that changes the marks, and returns its
// level. It returns Expert if there is none up to the given level.
func (m *marks) advance(most play.Level) play.Level {
	for _, level := range [...]play.Level{play.Beginner, play.Easy} {
		before := m.unsolved
		if level <= most {
			m.singles(level, func(s single) { m.place(s.cell, s.digit) })
		}
		if m.unsolved < before {
			return level
		}
	}
	return m.eliminate(most)
}

// eliminate is advance for the techniques that only rub out marks.
func (m *marks) eliminate(most play.Level) play.Level {
	before := len(m.moves)
	for _, technique := range [...]struct {
		level play.Level
		apply func(*marks, int)
		size  int
	}{
		{play.Easy, (*marks).cageSets, 0}, {play.Easy, (*marks).addends, int(play.Easy)},
		{play.Medium, (*marks).lockedCandidates, 0}, {play.Medium, (*marks).subsets, 2},
		{play.Medium, (*marks).cageSets, 1}, {play.Medium, (*marks).addends, int(play.Medium)},
		{play.Hard, (*marks).addends, int(play.Hard)},
		{play.Hard, (*marks).subsets, 3}, {play.Hard, (*marks).fish, 2}, {play.Hard, (*marks).xyWing, 0},
		{play.Hard, (*marks).fish, 3}, {play.Hard, (*marks).subsets, 4}, {play.Hard, (*marks).fish, 4},
	} {
		if technique.level > most {
			break
		}
		technique.apply(m, technique.size)
		if len(m.moves) > before {
			return technique.level
		}
	}
	return play.Expert
}

// A single is a cell whose digit is plain from the marks.
type single struct {
	cell  int
	digit uint64
	house *House // where the digit has no other place, if anywhere
	sum   *sum   // that the digit makes up, if any
	last  bool   // whether the cell is the only empty one there
}

// singles finds those of one level. A beginner sees a house's last empty cell and
// a digit's last place in a box. The next level has its last place in any house,
// and a cell's last digit.
func (m *marks) singles(level play.Level, found func(single)) {
	m.lastCells(level, found)
	for i := range m.houses {
		house := &m.houses[i]
		var once, twice uint64
		empty := 0
		for _, cell := range house.Cells {
			twice |= once & m.digits[cell]
			once |= m.digits[cell]
			empty += min(count(m.digits[cell]), 1)
		}
		if plain := empty == 1 || house.IsBox; once == twice || plain != (level == play.Beginner) {
			continue
		}
		for _, cell := range house.Cells {
			if hidden := m.digits[cell] &^ twice; count(hidden) == 1 {
				found(single{cell: cell, digit: hidden, house: house, last: empty == 1})
			}
		}
	}
	for cell := 0; cell < len(m.digits) && level == play.Easy; cell++ {
		if count(m.digits[cell]) == 1 {
			found(single{cell: cell, digit: m.digits[cell]})
		}
	}
}

func count(set uint64) int { return bits.OnesCount64(set) }
