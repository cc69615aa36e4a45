package formula

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// An answer has just the variables of the file, and not those that stand for its products.

func ownVars(f *sat.Formula) int { return f.Vars - len(f.Products) }

// ownClauses leaves out those that define the products.
func ownClauses(f *sat.Formula) int {
	return f.NumClauses() - len(f.Products) - len(slices.Concat(f.Products...))
}

// withProducts extends an answer to a model of f.
func withProducts(f *sat.Formula, m sat.Model) sat.Model {
	whole := slices.Clip(m)
	for _, factors := range f.Products {
		whole = append(whole, !slices.ContainsFunc(factors, func(l sat.Lit) bool { return !m.Holds(l) }))
	}
	return whole
}
