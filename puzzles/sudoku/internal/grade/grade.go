// Package grade rates a 9×9 sudoku by the techniques that a person needs.
package grade

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// A Level is the hardest kind of technique that a puzzle needs.
type Level int

// The levels, each of which includes the techniques of those before it.
const (
	Easy   Level = iota + 1 // naked and hidden singles
	Medium                  // locked candidates, naked and hidden pairs
	Hard                    // triples, quads, X-wing, swordfish, jellyfish, XY-wing
	Expert                  // more than these: chains, or trial and error
)

// Of rates a puzzle that has one solution, with 0 for an empty cell.
func Of(puzzle *[81]uint8) Level {
	m := pencil(puzzle)
	level := Easy
	for m.unsolved > 0 {
		switch {
		case m.singles():
		case m.lockedCandidates(), m.subsets(2):
			level = max(level, Medium)
		case m.xyWing(), m.fish(2), m.subsets(3), m.fish(3), m.subsets(4), m.fish(4):
			level = Hard
		default:
			return Expert
		}
	}
	return level
}

// marks are a person's pencil marks. Each technique is a method that reports
// whether it changed them.
type marks struct {
	*geometry
	digits   [81]uint16 // each cell's candidates; a solved cell has none
	unsolved int
}

// pencil marks the digits that the givens leave in each cell.
func pencil(puzzle *[81]uint8) marks {
	m := marks{geometry: sharedGeometry(), unsolved: 81}
	for cell := range m.digits {
		m.digits[cell] = 1<<9 - 1
	}
	for cell, digit := range puzzle {
		if digit != 0 {
			m.place(cell, 1<<(digit-1))
		}
	}
	return m
}

func (m *marks) place(cell int, digit uint16) {
	m.digits[cell] = 0
	m.unsolved--
	for _, peer := range m.peers[cell] {
		m.digits[peer] &^= digit
	}
}

// erase removes candidates from a cell, and reports whether it had any of them.
func (m *marks) erase(cell int, digits uint16) bool {
	had := m.digits[cell]&digits != 0
	m.digits[cell] &^= digits
	return had
}

func count(set uint16) int { return bits.OnesCount16(set) }

type geometry struct {
	houses [][]int // rows, columns, boxes
	peers  [81][]int
	sees   [81][81]bool
}

var sharedGeometry = sync.OnceValue(func() *geometry {
	g := &geometry{houses: shape.Classic().Houses()}
	for _, house := range g.houses {
		for _, cell := range house {
			for _, other := range house {
				if other != cell && !slices.Contains(g.peers[cell], other) {
					g.peers[cell] = append(g.peers[cell], other)
					g.sees[cell][other] = true
				}
			}
		}
	}
	return g
})
