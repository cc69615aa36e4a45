package grid

import "slices"

// RoomNumber is a number that speaks of its whole room.
var RoomNumber = Kind{Least: 0, Most: MaxSide * MaxSide, Look: cornered}

func shade(mark int) string {
	if mark == Unshaded {
		return "unshaded"
	}
	return "shaded"
}

// NoneAdjacent is the rule that no two cells with a mark share a side.
func NoneAdjacent(mark int) Rule {
	return Each("no two "+shade(mark)+" cells share a side", (*Board).Links, func(_ *Board, link Place) Constraint {
		p, q := link.Cells()
		return NotAll(mark, p, q)
	})
}

// No2x2 is the rule that no square of four cells all hold a mark.
func No2x2(mark int) Rule {
	squares := func(b *Board) [][]Place { return b.windows(2, 2) }
	return Each("no 2x2 square is all "+shade(mark), squares, func(_ *Board, square []Place) Constraint {
		return NotAll(mark, square...)
	})
}

// CountInRoom is the rule that a [RoomNumber] counts the cells of its room that hold a mark.
func CountInRoom(mark int) Rule {
	return RoomNumber.Rule("a number counts the "+shade(mark)+" cells in its room", func(b *Board, c Clue) Constraint {
		room := b.Room(c.At)
		slices.SortFunc(room, Place.Compare)
		return Count(c.Number(), mark, room...)
	})
}

// NotBlank is the rule that some cell is shaded, which puzz.link asks of genres
// where a blank board could otherwise pass.
func NotBlank() Rule {
	return Whole("some cell is shaded", func(b *Board) Constraint { return Some(Shaded, b.Cells()...) })
}
