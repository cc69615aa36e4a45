package sat

import (
	"errors"
	"fmt"

	"github.com/cluesat/cluesat/sat/internal/vet"
)

// Validate returns an error if f uses a variable that it does not have, or a
// sum that could overflow.
func (f *Formula) Validate() error {
	if f.Vars < 0 || f.Vars >= int(True)/2 {
		return fmt.Errorf("a formula cannot have %d variables", f.Vars)
	}
	err := f.err
	check := func(lits ...Lit) {
		if unknown := vet.Lits(f.Vars, lits...); unknown != nil {
			err = unknown
		}
	}
	checkSums := func(sums ...Sum) {
		for _, s := range sums {
			if s.tooHeavy() {
				err = errTooHeavy
			}
			for _, t := range s.Terms {
				check(t.Lit)
			}
		}
	}
	for _, lits := range append([][]Lit{f.lits, f.Show, f.Hints}, f.Cases...) {
		check(lits...)
	}
	for _, lazy := range f.Lazy {
		check(lazy.Watch...)
		check(lazy.guards...)
	}
	if err != nil {
		return err
	}
	var seen []bool
	if len(f.Linears) > 0 {
		seen = make([]bool, f.Vars+1)
	}
	for _, c := range f.Linears {
		if checkSums(Sum{Terms: c.Terms}); err == nil && !c.isNormal(seen) {
			err = errors.New("a Linear is not in the form that AddLinear gives it")
		}
	}
	for _, output := range f.Outputs {
		checkSums(output.Values...)
	}
	checkSums(f.Objectives...)
	return err
}

// isNormal uses seen, by variable, as scratch space.
func (c Linear) isNormal(seen []bool) bool {
	for _, t := range c.Terms {
		if t.Weight <= 0 || t.Lit.IsConst() || seen[t.Lit.Var()] {
			return false
		}
		seen[t.Lit.Var()] = true
	}
	for _, t := range c.Terms {
		seen[t.Lit.Var()] = false
	}
	return 0 <= c.Min && c.Min <= c.Max && c.Max <= c.Total()
}
