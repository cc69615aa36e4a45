package setter

import (
	"math/bits"
	"math/rand/v2"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// Full returns a random complete grid, and can return any.
//
// It fills one band at a time and never backtracks. First each box deals its
// digits to columns that lack them; then each row takes one of the dealt digits
// from every column. Both steps are matchings in a regular bipartite graph, and
// by Kőnig's theorem such a graph always has one.
func Full(s shape.Shape, random *rand.Rand) []uint8 {
	side := s.Side()
	grid := make([]uint8, 0, s.Cells())
	m := matcher{random: random}
	var used, allowed [shape.MaxSide]uint64 // sets of digits, by column and by a box's cell
	for range side / s.BoxHeight {
		var dealt [shape.MaxSide]uint64
		for left := 0; left < side; left += s.BoxWidth {
			for cell := range side {
				allowed[cell] = s.AllDigits() &^ used[left+cell%s.BoxWidth]
			}
			for cell, digit := range m.match(allowed[:side]) {
				dealt[left+cell%s.BoxWidth] |= 1 << digit
			}
		}
		for range s.BoxHeight {
			for column, digit := range m.match(dealt[:side]) {
				dealt[column] &^= 1 << digit
				used[column] |= 1 << digit
				grid = append(grid, uint8(digit+1))
			}
		}
	}
	return grid
}

// A matcher gives each of some slots a different digit, by augmenting paths.
type matcher struct {
	random  *rand.Rand
	allowed []uint64
	digitOf [shape.MaxSide]int
	slotOf  [shape.MaxSide]int
	taken   uint64
	tried   uint64
}

// match returns a random digit for each slot, from those that it allows.
func (m *matcher) match(allowed []uint64) []int {
	m.allowed, m.taken = allowed, 0
	for slot := range allowed {
		m.tried = 0
		m.augment(slot)
	}
	return m.digitOf[:len(allowed)]
}

// augment gives a slot a free digit, or else one whose slot can move on.
func (m *matcher) augment(slot int) bool {
	for m.allowed[slot]&^m.tried != 0 {
		choices := m.allowed[slot] &^ m.taken
		if choices == 0 {
			choices = m.allowed[slot] &^ m.tried
		}
		for range m.random.IntN(bits.OnesCount64(choices)) {
			choices &= choices - 1
		}
		digit := bits.TrailingZeros64(choices)
		m.tried |= 1 << digit
		if m.taken>>digit&1 == 0 || m.augment(m.slotOf[digit]) {
			m.digitOf[slot], m.slotOf[digit] = digit, slot
			m.taken |= 1 << digit
			return true
		}
	}
	return false
}
