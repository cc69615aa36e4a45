package sat

import "math/big"

// A Statement is how a file put its formula, where that is more than a solver
// needs. It speaks of the variables as they were read, so it does not outlast a Fold.
type Statement struct {
	// Weights make the count a weighted one.
	Weights Weights

	// Products are those of a non-linear formula. Its last variables stand for
	// them, in order, and its last clauses say so.
	Products [][]Lit

	// Maximize says that the objective was negated to be minimised.
	Maximize bool
}

// Factors returns the literals whose product a variable stands for, or else just the variable.
func (f *Formula) Factors(v int) []Lit {
	if product := v - 1 - (f.Vars - len(f.Products)); product >= 0 {
		return f.Products[product]
	}
	return []Lit{Lit(v)}
}

// Weights are those of literals. One that is not there weighs 1.
type Weights map[Lit]*big.Rat

// Of returns a literal's weight, which the caller must not change.
func (w Weights) Of(l Lit) *big.Rat {
	if weight := w[l]; weight != nil {
		return weight
	}
	return big.NewRat(1, 1)
}

// OfModel multiplies the weights of the values that m gives to some variables.
func (w Weights) OfModel(m Model, vars []Lit) *big.Rat {
	product := big.NewRat(1, 1)
	for _, l := range vars {
		if !m.Holds(l) {
			l = l.Not()
		}
		if weight := w[l]; weight != nil {
			product.Mul(product, weight)
		}
	}
	return product
}

// FormatRat spells a number exactly: as a decimal if it has one, or else as a fraction.
func FormatRat(r *big.Rat) string {
	if digits, exact := r.FloatPrec(); exact {
		return r.FloatString(digits)
	}
	return r.String()
}
