package transfer

import (
	"slices"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// A Sieve picks placements by which of a few cells they cover. The zero Sieve
// lets all through. The nearer the cells are to the top left, the less it costs.
type Sieve struct {
	Cells []int                     // at most 32, in reading order
	Keep  func(covered uint32) bool // with a bit for each of the cells
}

// Passes reports whether the sieve lets a placement through.
func (s Sieve) Passes(ships []packing.Berth) bool {
	var covered uint32
	for _, ship := range ships {
		covered |= s.covered(ship)
	}
	return s.keeps(covered)
}

func (s Sieve) keeps(covered uint32) bool { return s.Keep == nil || s.Keep(covered) }

func (s Sieve) covered(ship packing.Berth) (covered uint32) {
	if s.isBehind(ship.Corner()) {
		return 0
	}
	for row, col := range ship.Hull() {
		if i := slices.Index(s.Cells, packing.Cell(row, col)); i >= 0 {
			covered |= 1 << i
		}
	}
	return covered
}

// isBehind reports whether all of the sieve's cells come before the given one.
func (s Sieve) isBehind(cell int) bool { return len(s.Cells) == 0 || s.Cells[len(s.Cells)-1] < cell }
