package opb

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// products gathers those of a non-linear formula. Each gets a variable once it
// is known how many the file has, and goes by a provisional number until then.
type products struct {
	factors [][]sat.Lit
	numbers map[string]sat.Lit
	waiting []waitingConstraint
}

type waitingConstraint struct {
	sum         sat.Sum
	least, most int
}

// of returns the literal for a product.
func (ps *products) of(factors []sat.Lit) sat.Lit {
	slices.Sort(factors)
	factors = slices.Compact(factors)
	if len(factors) == 1 {
		return factors[0]
	}
	key := fmt.Sprint(factors)
	if ps.numbers == nil {
		ps.numbers = make(map[string]sat.Lit)
	}
	if ps.numbers[key] == 0 {
		ps.factors = append(ps.factors, factors)
		ps.numbers[key] = sat.Lit(sat.MaxVars + len(ps.factors))
	}
	return ps.numbers[key]
}

func isProduct(t sat.Term) bool { return t.Lit.Var() > sat.MaxVars }

// apply numbers the products, and adds the constraints that waited for that.
func (ps *products) apply(f *sat.Formula) {
	if len(ps.factors) == 0 {
		return
	}
	f.Show, f.Products = f.Shown(), ps.factors
	renumber := func(sum sat.Sum) sat.Sum {
		for i, t := range sum.Terms {
			if isProduct(t) {
				sum.Terms[i].Lit -= sat.Lit(sat.MaxVars - f.Vars)
			}
		}
		return sum
	}
	for _, objective := range f.Objectives {
		renumber(objective)
	}
	for _, c := range ps.waiting {
		f.AddLinear(renumber(c.sum), c.least, c.most)
	}
	for _, factors := range ps.factors {
		product := f.NewVar()
		someFalse := []sat.Lit{product}
		for _, l := range factors {
			f.Add(product.Not(), l)
			someFalse = append(someFalse, l.Not())
		}
		f.Add(someFalse...)
	}
}
