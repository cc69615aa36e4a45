package battleship

import (
	"fmt"
	"iter"
	"slices"
)

func check(in Instance, p Placement) error {
	if len(p) != in.Size || slices.ContainsFunc(p, func(row []bool) bool { return len(row) != in.Size }) {
		return fmt.Errorf("the board should be %d by %d", in.Size, in.Size)
	}
	for _, miss := range in.Misses {
		if p.holds(miss) {
			return fmt.Errorf("a ship covers the missed shot at %v", miss)
		}
	}
	// A bent ship has two cells that meet at a corner too.
	for c := range p.cells() {
		for _, below := range [...]Cell{{c.Row + 1, c.Column - 1}, {c.Row + 1, c.Column + 1}} {
			if p.holds(below) {
				return fmt.Errorf("%v and %v touch at a corner, but ships must be straight and apart", c, below)
			}
		}
	}
	return checkFleet(in, p)
}

func checkFleet(in Instance, p Placement) error {
	var found [MaxLength + 1]int16
	for bow, stern := range p.ships() {
		length := 1 + stern.Row - bow.Row + stern.Column - bow.Column
		if found[length]++; int(found[length]) > in.ships(length) {
			return fmt.Errorf("the ship of length %d at %v is one too many: the fleet has %d", length, bow, in.ships(length))
		}
	}
	for i, want := range in.Fleet {
		if int(found[i+1]) < want {
			return fmt.Errorf("too few ships of length %d: the board has %d and the fleet has %d", i+1, found[i+1], want)
		}
	}
	return nil
}

// ships is the number of ships of a length in the fleet.
func (in Instance) ships(length int) int {
	if length > len(in.Fleet) {
		return 0
	}
	return in.Fleet[length-1]
}

// cells yields the cells that hold a ship, in reading order.
func (p Placement) cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row, cells := range p {
			for column, ship := range cells {
				if ship && !yield(Cell{row, column}) {
					return
				}
			}
		}
	}
}

// ships yields the first and last cell of each ship. All must be straight.
func (p Placement) ships() iter.Seq2[Cell, Cell] {
	return func(yield func(bow, stern Cell) bool) {
		for bow := range p.cells() {
			if p.holds(Cell{bow.Row - 1, bow.Column}) || p.holds(Cell{bow.Row, bow.Column - 1}) {
				continue
			}
			stern := bow
			for p.holds(Cell{stern.Row, stern.Column + 1}) {
				stern.Column++
			}
			for p.holds(Cell{stern.Row + 1, stern.Column}) {
				stern.Row++
			}
			if !yield(bow, stern) {
				return
			}
		}
	}
}

// cause names a reason why the fleet would not fit even with no shots.
func cause(in Instance) string {
	area, blocks := 0, 0
	for i, ships := range in.Fleet {
		length := i + 1
		if ships > 0 && length > in.Size {
			return fmt.Sprintf("a ship of length %d is longer than the board", length)
		}
		area += ships * 2 * (length + 1)
		blocks += ships * ((length + 1) / 2)
	}
	if room := (in.Size + 1) * (in.Size + 1); area > room {
		return fmt.Sprintf("with half a cell of water around each ship, the fleet takes %d cells and the board has %d", area, room)
	}
	if side := (in.Size + 1) / 2; blocks > side*side {
		return fmt.Sprintf("the board divides into %d blocks of 2×2 cells, no two ships can share one, and the fleet needs %d", side*side, blocks)
	}
	return ""
}
