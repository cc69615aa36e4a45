package queens

import (
	"cmp"
	"iter"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/sat"
)

// listableSide is the longest side at which the solver might get through all
// the placements. On larger boards the shortcuts would only delay the first few.
const listableSide = 16

// offerShortcuts speeds up listing in two ways. Of a placement's mirror images
// it keeps those whose queen in the lead column ranks first, and it takes the
// columns nearest the middle case by case.
func offerShortcuts(b *encode.Builder, in Instance, queen grid, emptyColumn []sat.Lit) {
	if in.long() > listableSide {
		return
	}
	b.BreakSymmetry(func() {
		lead := leadColumn(in)
		for _, s := range symmetries(in)[1:] {
			for y := range in.Height {
				// A queen there would be in row y of the lead column in a mirror image.
				rival := s.of(in, puzzlekit.Square{Column: lead, Row: y})
				b.Clause(-queen[rival.Column][rival.Row], -emptyColumn[lead])
				for later, q := range queen[lead] {
					if rank(in, y) < rank(in, later) {
						b.Clause(-queen[rival.Column][rival.Row], -q)
					}
				}
			}
		}
		for i, column := 1, lead; i <= caseColumns(in); i++ {
			b.Cases(queen[column]...)
			column += i * (i%2*2 - 1) // outwards, on each side in turn
		}
	})
}

// caseColumns is how many columns to fix, so that a case is about as hard as nine queens.
func caseColumns(in Instance) int {
	const columnsLeft, most = 9, 6
	spareLines := in.Width + in.Height - 2*in.Queens
	return min(in.Width-columnsLeft+min(spareLines, 3), in.Queens-3, most)
}

// leadColumn is near the middle, where a queen attacks most, but is not its own mirror image.
func leadColumn(in Instance) int { return max(in.Width/2-1, 0) }

// rank orders the rows from the edges inwards.
func rank(in Instance, row int) int { return min(2*row, 2*(in.Height-1-row)+1) }

// A symmetry is a way to lay the board on itself.
type symmetry struct{ mirror, flip, transpose bool }

// symmetries returns all those of the board, the identity first.
func symmetries(in Instance) []symmetry {
	all := make([]symmetry, 0, 8)
	for i := range 8 {
		if i < 4 || in.Width == in.Height {
			all = append(all, symmetry{i&1 != 0, i&2 != 0, i&4 != 0})
		}
	}
	return all
}

func (s symmetry) of(in Instance, q puzzlekit.Square) puzzlekit.Square {
	if s.mirror {
		q.Column = in.Width - 1 - q.Column
	}
	if s.flip {
		q.Row = in.Height - 1 - q.Row
	}
	if s.transpose {
		q.Column, q.Row = q.Row, q.Column
	}
	return q
}

// images returns the distinct mirror images of a placement if it is the first
// of them. The constraints let through all that tie in the lead column, so the
// others return none.
func images(in Instance, queens Placement) iter.Seq[Placement] {
	var all []Placement
	for _, s := range symmetries(in) {
		image := make(Placement, len(queens))
		for i, q := range queens {
			image[i] = s.of(in, q)
		}
		slices.SortFunc(image, byColumn)
		if compareImages(in, image, queens) < 0 {
			all = nil
			break
		}
		if !slices.ContainsFunc(all, func(p Placement) bool { return slices.Equal(p, image) }) {
			all = append(all, image)
		}
	}
	return slices.Values(all)
}

func compareImages(in Instance, a, b Placement) int {
	leadRank := func(queens Placement) int {
		if i, found := slices.BinarySearchFunc(queens, puzzlekit.Square{Column: leadColumn(in)}, byColumn); found {
			return rank(in, queens[i].Row)
		}
		return in.Height
	}
	return cmp.Or(leadRank(a)-leadRank(b), slices.CompareFunc(a, b, func(p, q puzzlekit.Square) int {
		return cmp.Or(p.Column-q.Column, p.Row-q.Row)
	}))
}
