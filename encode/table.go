package encode

// Tables, by the support encoding of Bacchus (2007): a variable for each of r
// rows, and r+d clauses for each column of d values. For direct integers unit
// propagation removes every value that no remaining row holds. Two columns need
// no variables, since each can stand for the rows of the other (Gent 2002).

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Table requires that xs equal one of the rows.
func (b *Builder) Table(xs []Int, rows [][]int) {
	rows = b.possibleRows(xs, rows)
	if len(xs) == 2 && !slices.ContainsFunc(xs, Int.wide) {
		b.supportColumn(xs[0], 0, rows, func(i int) sat.Lit { return xs[1].Is(rows[i][1]) })
		b.supportColumn(xs[1], 1, rows, func(i int) sat.Lit { return xs[0].Is(rows[i][0]) })
		return
	}
	chosen := b.Bools(len(rows))
	b.Clause(chosen...)
	for column, x := range xs {
		for i, row := range rows {
			b.Implies(chosen[i], x.Is(row[column]))
		}
		if !x.wide() {
			b.supportColumn(x, column, rows, func(i int) sat.Lit { return chosen[i] })
		}
	}
}

// supportColumn requires that x take a value only if a row that has it in the
// column is open.
func (b *Builder) supportColumn(x Int, column int, rows [][]int, open func(row int) sat.Lit) {
	support := map[int][]sat.Lit{}
	for i, row := range rows {
		b.step()
		support[row[column]] = append(support[row[column]], open(i))
	}
	for v := range x.values() {
		b.Clause(append(support[v], -x.Is(v))...)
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
