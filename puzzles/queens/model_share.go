package queens

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/sat"
)

// rowSides has a literal for each row of the turned board that says that its
// queen is in the west half, and one for the east half.
type rowSides struct{ west, east []sat.Lit }

// postSides defines the sides, and has a share listed split by split, so that
// the solver never looks at the placements of other shares.
func postSides(b *encode.Builder, in Instance) (s rowSides) {
	half := in.long() / 2
	for row := range in.short() {
		queens := make([]sat.Lit, in.long())
		for column := range queens {
			q := in.turn(puzzlekit.Square{Column: column, Row: row})
			queens[column] = b.Named(rowName, q.Column).Is(q.Row + 1)
		}
		s.west, s.east = append(s.west, b.Or(queens[:half]...)), append(s.east, b.Or(queens[half:]...))
	}
	if in.long() <= listableSide {
		// With these counts, propagation alone drops the splits that cannot be.
		b.AtMost(sat.Tally(s.west...), half)
		b.AtMost(sat.Tally(s.east...), in.long()-half)
		b.Exactly(sat.Tally(slices.Concat(s.west, s.east)...), in.Queens)
		for row := range s.west {
			b.AtMostOne(s.west[row], s.east[row])
			b.Cases(s.west[row], s.east[row])
		}
	}
	return s
}

// seam returns a literal that is true when a row and the next differ in their side.
func (s rowSides) seam(b *encode.Builder, row int) sat.Lit {
	return b.Or(b.Xor(s.west[row], s.west[row+1]), b.Xor(s.east[row], s.east[row+1]))
}
