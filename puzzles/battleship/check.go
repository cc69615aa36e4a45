package battleship

import (
	"fmt"
	"slices"
)

func check(in Instance, p Placement) error {
	var owners [maxSize + 2][maxSize + 2]int16 // each ship's number from 1, with a border of water
	owner := func(c Cell) *int16 { return &owners[c.Row+1][c.Column+1] }
	for i, s := range p {
		if !in.hasRoomFor(s) {
			return fmt.Errorf("the ship of length %d at %v does not lie on the board", s.Length, s.Bow)
		}
		for c := range s.cells() {
			if *owner(c) != 0 {
				return fmt.Errorf("two ships cover %v", c)
			}
			*owner(c) = int16(i + 1)
		}
	}
	for _, miss := range in.Misses {
		if *owner(miss) != 0 {
			return fmt.Errorf("a ship covers the missed shot at %v", miss)
		}
	}
	for _, hit := range in.Hits {
		if *owner(hit) == 0 {
			return fmt.Errorf("no ship covers the hit at %v", hit)
		}
	}
	for _, sunk := range in.Sunk {
		if !slices.Contains(p, sunk) {
			return fmt.Errorf("the sunk ship %v is not one of the ships", sunk)
		}
	}
	if !in.Touching {
		if err := checkApart(p, func(c Cell) int16 { return *owner(c) }); err != nil {
			return err
		}
	}
	return checkFleet(in, p)
}

func checkApart(p Placement, owner func(Cell) int16) error {
	for _, s := range p {
		for c := range s.cells() {
			for _, next := range [...]Cell{{c.Row + 1, c.Column - 1}, {c.Row + 1, c.Column + 1}, {c.Row + 1, c.Column}, {c.Row, c.Column + 1}} {
				if owner(next) != 0 && owner(next) != owner(c) {
					return fmt.Errorf("%v and %v touch, but ships must be straight and apart", c, next)
				}
			}
		}
	}
	return nil
}

func checkFleet(in Instance, p Placement) error {
	var found [maxLength + 1]int16
	for _, s := range p {
		found[s.Length]++
		if int(found[s.Length]) > in.ships(s.Length) {
			return fmt.Errorf("the ship of length %d at %v is one too many: the fleet has %d", s.Length, s.Bow, in.ships(s.Length))
		}
	}
	for i, want := range in.Fleet {
		if int(found[i+1]) < want {
			return fmt.Errorf("too few ships of length %d: the board has %d and the fleet has %d", i+1, found[i+1], want)
		}
	}
	return nil
}
