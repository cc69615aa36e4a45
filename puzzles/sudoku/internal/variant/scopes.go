package variant

import "slices"

// This file finds the cells that a rule is about. What they must hold is for
// the model, the native search and the check to say, each in its own way.

// scopes returns the lists of cells to each of which a clue's rule applies.
func (v *Variant) scopes(c Clue) (scopes [][]int) {
	cells, n := c.Cells, len(c.Cells)
	switch c.Kind {
	case RisingDiagonal:
		return [][]int{v.Ray(Place{v.Side + 1, 0}, Place{-1, 1})}
	case FallingDiagonal:
		return [][]int{v.Ray(Place{}, Place{1, 1})}
	case DisjointGroups:
		scopes = make([][]int, v.Side)
		for _, region := range v.regionCells() {
			for i, cell := range region {
				scopes[i] = append(scopes[i], cell)
			}
		}
	case AntiKnight:
		return v.pairs(knightSteps)
	case AntiKing:
		return v.pairs(kingSteps)
	case Nonconsecutive, NegativeRatio:
		return v.unmarked(Difference, Ratio)
	case NegativeXV:
		return v.unmarked(X, V)
	case Minimum, Maximum: // the lesser cell comes first
		for _, other := range v.around(cells[0], sideSteps) {
			pair := []int{cells[0], other}
			if c.Kind == Maximum {
				slices.Reverse(pair)
			}
			if !v.marks(c.Kind, other) {
				scopes = append(scopes, pair)
			}
		}
	case RowIndexer:
		return [][]int{v.Facing(Place{0, v.PlaceOf(cells[0]).Column})}
	case ColumnIndexer:
		return [][]int{v.Facing(Place{v.PlaceOf(cells[0]).Row, 0})}
	case BoxIndexer:
		return [][]int{v.regionOf(cells[0])}
	case Clone:
		for i := range n / 2 {
			scopes = append(scopes, []int{cells[i], cells[n/2+i]})
		}
	case Palindrome:
		return mirrored(cells)[:n/2]
	case Thermometer, SlowThermometer, Whispers:
		for i := range n - 1 {
			scopes = append(scopes, cells[i:i+2])
		}
	case Renban, Nabner: // a loop comes back to its first cell
		return [][]int{distinct(cells)}
	default:
		return [][]int{cells}
	}
	return scopes
}

// marks reports whether a cell has a clue of a kind that takes one cell.
func (v *Variant) marks(kind Kind, cell int) bool {
	return slices.ContainsFunc(v.Clues, func(c Clue) bool { return c.Kind == kind && c.Cells[0] == cell })
}

// mirrored pairs a line's cells from its two ends. A middle cell stands alone.
func mirrored(cells []int) (pairs [][]int) {
	for ; len(cells) > 1; cells = cells[1 : len(cells)-1] {
		pairs = append(pairs, []int{cells[0], cells[len(cells)-1]})
	}
	if len(cells) == 1 {
		pairs = append(pairs, cells)
	}
	return pairs
}

// segments cuts a line where it crosses into another region. A loop's two ends are joined.
func (v *Variant) segments(cells []int) (segments [][]int) {
	for i, cell := range cells {
		if i == 0 || v.Regions[cell] != v.Regions[cells[i-1]] {
			segments = append(segments, nil)
		}
		segments[len(segments)-1] = append(segments[len(segments)-1], cell)
	}
	if last := len(segments) - 1; last > 0 && cells[0] == cells[len(cells)-1] {
		segments[0], segments = append(segments[last], segments[0][1:]...), segments[:last]
	}
	return segments
}

// unmarked returns the neighbours that have no clue of either kind between them.
func (v *Variant) unmarked(kind, other Kind) [][]int {
	return slices.DeleteFunc(v.pairs(sideSteps[:2]), func(pair []int) bool {
		return slices.ContainsFunc(v.Clues, func(c Clue) bool {
			return (c.Kind == kind || c.Kind == other) && slices.Contains(c.Cells, pair[0]) && slices.Contains(c.Cells, pair[1])
		})
	})
}

// ratios returns those that the black dots show, or the usual one.
func (v *Variant) ratios() (ratios []int) {
	for _, c := range v.Clues {
		if c.Kind == Ratio {
			ratios = append(ratios, c.Numbers[0])
		}
	}
	if len(ratios) == 0 {
		return []int{2}
	}
	return distinct(ratios)
}
