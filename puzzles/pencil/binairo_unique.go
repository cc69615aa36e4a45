package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

func unlikeLines(b *grid.Board, require func(grid.Constraint)) {
	lines := b.Lines()
	for _, parallel := range [][][]grid.Place{lines[:b.Height], lines[b.Height:]} {
		for i, line := range parallel {
			for _, other := range parallel[:i] {
				require(unlike(line, other))
			}
		}
	}
}

// unlike demands that two lists of places differ somewhere.
func unlike(these, those []grid.Place) grid.Constraint {
	return grid.Constraint{
		Places: slices.Concat(these, those),
		Post: func(m *grid.Model) {
			differences := make([]sat.Lit, len(these))
			for i := range these {
				differences[i] = -m.IsEqual(m.Value(these[i]), m.Value(those[i]))
			}
			m.Clause(differences...)
		},
		Judge: func(m *grid.Marks) bool {
			return !slices.EqualFunc(these, those, func(p, q grid.Place) bool { return m.At(p).Len() == 1 && m.At(p) == m.At(q) })
		},
	}
}
