package encode

// Tables, by the support encoding of Bacchus (2007): a variable for each of r
// rows, and r+d clauses for each column of d values. For direct integers unit
// propagation removes every value that no remaining row holds.

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Table requires that xs equal one of the rows.
func (b *Builder) Table(xs []Int, rows [][]int) {
	rows = b.possibleRows(xs, rows)
	chosen := b.Bools(len(rows))
	b.Clause(chosen...)
	for column, x := range xs {
		support := map[int][]sat.Lit{}
		for i, row := range rows {
			b.Implies(chosen[i], x.Is(row[column]))
			support[row[column]] = append(support[row[column]], chosen[i])
		}
		if x.wide() {
			continue
		}
		for v := range x.values() {
			b.Clause(append(support[v], -x.Is(v))...)
		}
	}
}

// possibleRows returns the rows that lie within the ranges of xs, once each.
func (b *Builder) possibleRows(xs []Int, rows [][]int) [][]int {
	var possible [][]int
	for i, row := range rows {
		b.step()
		if len(row) != len(xs) {
			b.Failf("row %d of a table has %d values for %d integers", i+1, len(row), len(xs))
		}
		if slices.EqualFunc(xs, row, func(x Int, v int) bool { return x.Min() <= v && v <= x.Max() }) {
			possible = append(possible, row)
		}
	}
	slices.SortFunc(possible, func(p, q []int) int {
		b.step() // sorting can take long
		return slices.Compare(p, q)
	})
	return slices.CompactFunc(possible, slices.Equal)
}
