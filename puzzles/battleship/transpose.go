package battleship

// upright returns the instance with rows for columns if it is wide, and the
// function that carries a cell from either board to the other. The work of a count
// grows exponentially with the length of a row.
func (in Instance) upright() (Instance, func(Cell) Cell) {
	if in.Size <= in.rows() {
		return in, func(c Cell) Cell { return c }
	}
	turn := func(c Cell) Cell { return Cell{c.Column, c.Row} }
	turned := Instance{Size: in.rows(), Height: in.Size, Fleet: in.Fleet, Touching: in.Touching}
	turned.Misses, turned.Hits = each(in.Misses, turn), each(in.Hits, turn)
	turned.Sunk = each(in.Sunk, func(s Ship) Ship { return Ship{turn(s.Bow), s.Length, s.Length > 1 && !s.Down} })
	return turned, turn
}

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
