package grid

import "slices"

// Tile cuts the board into pieces, which become its rooms or regions if it has
// those. It keeps the pieces with no loose cell, and asks shape for a piece of
// [Draft.Free] cells around each of the seeds that is left free. Where shape returns
// nil, a piece nearby is taken up. Cells that are left over join a neighbour.
func (d *Draft) Tile(seeds []Place, shape func(seed Place) []Place) [][]Place {
	for _, piece := range d.pieces {
		if !slices.ContainsFunc(piece, d.Loose) {
			d.assign(piece, piece)
		}
	}
	waiting := Shuffled(d.Rand, seeds)
	for steps := 200 * len(seeds); len(waiting) > 0; steps-- {
		if d.failed || steps == 0 || d.ctx.Err() != nil {
			d.Fail()
			return nil
		}
		seed := waiting[len(waiting)-1]
		if !d.Free(seed) {
			waiting = waiting[:len(waiting)-1]
		} else if piece := shape(seed); piece != nil {
			d.assign(piece, piece)
		} else {
			lifted := d.PieceAt(d.takenNear(seed))
			d.assign(lifted, nil)
			again := slices.DeleteFunc(Shuffled(d.Rand, lifted), func(p Place) bool { return len(seeds) < len(d.owners) && !slices.Contains(seeds, p) })
			waiting = append(append(waiting, again...), seed)
		}
	}
	return d.Spread(nil)
}

// Free reports whether a cell is on the board and in no piece yet.
func (d *Draft) Free(cell Place) bool { return d.Has(cell) && d.PieceAt(cell) == nil }

// AllFree reports whether each of the cells is free.
func (d *Draft) AllFree(cells ...Place) bool {
	return !slices.ContainsFunc(cells, func(cell Place) bool { return !d.Free(cell) })
}

// PieceAt returns the piece that a cell is in so far, or nil.
func (d *Draft) PieceAt(cell Place) []Place {
	if !d.Has(cell) {
		return nil
	}
	return d.owners[d.Ordinal(cell)]
}

func (d *Draft) assign(cells, piece []Place) {
	for _, cell := range cells {
		d.owners[d.Ordinal(cell)] = piece
	}
}

// takenNear walks at random to a cell that is in a piece, if it meets one soon.
func (d *Draft) takenNear(cell Place) Place {
	for steps := 0; steps < 100 && d.Free(cell); steps++ {
		if next := cell.Step(Pick(d.Rand, Directions[:])); d.Has(next) {
			cell = next
		}
	}
	return cell
}

// Spread adds some pieces, gives each free cell to a piece beside it, and returns
// them all as Tile does. Large pieces gain the most, since rooms of unlike sizes
// say more than even ones.
func (d *Draft) Spread(pieces [][]Place) [][]Place {
	for _, piece := range pieces {
		d.assign(piece, piece)
	}
	for grown := true; grown; {
		grown = false
		for _, cell := range Shuffled(d.Rand, d.Cells()) {
			if !d.Free(cell) {
				continue
			}
			var largest []Place
			for _, next := range cell.Neighbours() {
				if piece := d.PieceAt(next); len(piece) > len(largest) {
					largest = piece
				}
			}
			if largest != nil {
				largest, grown = append(slices.Clip(largest), cell), true
				d.assign(largest, largest)
			}
		}
	}
	return d.outline()
}

// outline draws the pieces, and returns them.
func (d *Draft) outline() [][]Place {
	if slices.ContainsFunc(d.Cells(), d.Free) {
		d.Fail()
		return nil
	}
	d.pieces = nil
	for _, cell := range d.Cells() {
		if piece := d.PieceAt(cell); piece[0] == cell {
			d.pieces = append(d.pieces, piece)
		}
	}
	for _, edge := range d.Links() {
		p, q := edge.Cells()
		parted := d.PieceAt(p)[0] != d.PieceAt(q)[0]
		switch {
		case d.Genre.Rooms:
			d.SetWall(edge, parted)
		case d.Genre.Edges == Borders && parted:
			d.Set(edge, Border)
		case d.Genre.Edges == Borders:
			d.Set(edge, Empty)
		}
	}
	return d.pieces
}

// Blob grows a piece from a seed, by one free cell after another that may approves,
// until there is no such cell.
func (d *Draft) Blob(seed Place, may func(piece []Place, next Place) bool) []Place {
	piece, border := []Place{seed}, seed.Neighbours()
	for len(border) > 0 {
		i := d.Rand.IntN(len(border))
		next := border[i]
		if border = slices.Delete(border, i, i+1); d.Free(next) && !slices.Contains(piece, next) && may(piece, next) {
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
