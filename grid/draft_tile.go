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
	isSeed := make([]bool, len(d.owners))
	for _, seed := range seeds {
		isSeed[d.Ordinal(seed)] = true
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
			again := slices.DeleteFunc(Shuffled(d.Rand, lifted), func(p Place) bool { return !isSeed[d.Ordinal(p)] })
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
