package grid

import "slices"

// Blob grows a piece from a seed, by one free cell after another that may approves,
// until there is no such cell.
func (d *Draft) Blob(seed Place, may func(piece []Place, next Place) bool) []Place {
	piece, border := []Place{seed}, seed.Neighbours()
	for len(border) > 0 {
		i := d.Rand.IntN(len(border))
		next := border[i]
		border = slices.Delete(border, i, i+1)
		if d.Free(next) && !slices.Contains(piece, next) && may(piece, next) {
			piece, border = append(piece, next), append(border, next.Neighbours()...)
		}
	}
	return piece
}

// UpTo suits [Draft.Blob] where a piece of any shape will do.
func UpTo(size int) func([]Place, Place) bool {
	return func(piece []Place, _ Place) bool { return len(piece) < size }
}

// Rectangle grows a rectangle of free cells from a seed, of up to an area.
func (d *Draft) Rectangle(seed Place, area int) []Place {
	piece := []Place{seed}
	for range area + 4 {
		way := Pick(d.Rand, Directions[:])
		var side []Place
		for _, cell := range piece {
			if next := cell.Step(way); !slices.Contains(piece, next) {
				side = append(side, next)
			}
		}
		if len(piece)+len(side) <= area && d.AllFree(side...) {
			piece = append(piece, side...)
		}
	}
	return piece
}

// ShiftWalls moves a cell that may approves into a room beside it, with whatever
// it alone joined to its own. It takes one that is in doubt if it can, or else a loose one.
func (d *Draft) ShiftWalls(may func(cell Place) bool) {
	loose := slices.DeleteFunc(d.Cells(), func(cell Place) bool { return !d.Loose(cell) })
	for _, cell := range slices.Concat(Shuffled(d.Rand, d.Doubts), Shuffled(d.Rand, loose)) {
		if may(cell) && d.shift(cell, may) {
			return
		}
	}
}

func (d *Draft) shift(cell Place, may func(Place) bool) bool {
	room := d.Room(cell)
	anchor := slices.IndexFunc(room, func(p Place) bool { return !may(p) })
	ways := slices.DeleteFunc(Shuffled(d.Rand, Directions[:]), func(way Direction) bool { return !d.Wall(cell.Side(way)) })
	if anchor < 0 || len(ways) == 0 {
		return false
	}
	d.Flood(func(from, to Place) bool { return to != cell && !d.Wall(Between(from, to)) }, room[anchor])
	moved := slices.DeleteFunc(room, d.Flooded)
	if slices.ContainsFunc(moved, func(p Place) bool { return !may(p) }) {
		return false
	}
	numbers := d.RoomNumbers()
	for _, p := range moved {
		numbers[d.Ordinal(p)] = numbers[d.Ordinal(cell.Step(ways[0]))]
	}
	d.SetRooms(numbers)
	d.pieces = d.Rooms()
	return true
}
