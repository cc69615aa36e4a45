package formula

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

func validateCNF(f *sat.Formula) error {
	if f != nil && len(f.Linears)+len(f.Objectives)+len(f.Products) > 0 {
		return errors.New("a formula in CNF has only clauses")
	}
	return validateOPB(f)
}

func validateOPB(f *sat.Formula) error {
	if f == nil || len(f.Lazy) > 0 || len(f.Objectives) > 1 {
		return errors.New("expected a formula with no lazy constraints and at most one objective")
	}
	return f.Validate()
}

func checkCNF(f *sat.Formula, m sat.Model) error { return check(inCNF, f, m) }
func checkOPB(f *sat.Formula, m sat.Model) error { return check(inOPB(f), f, m) }

func check(spell notation, f *sat.Formula, m sat.Model) error {
	if len(m) != ownVars(f) {
		return fmt.Errorf("the model has %d variables, not %d", len(m), ownVars(f))
	}
	m = withProducts(f, m)
	for clause := range f.Clauses() {
		if !slices.ContainsFunc(clause, m.Holds) {
			return fmt.Errorf("the model breaks `%.200s`", spell(clause))
		}
	}
	for _, c := range f.Linears {
		if value := (sat.Sum{Terms: c.Terms}).Value(m); value < c.Min || value > c.Max {
			return fmt.Errorf("the model breaks `%.200s`, with a sum of %d", spellLinear(f, c), value)
		}
	}
	return nil
}

func cost(f *sat.Formula, m sat.Model) (values []int) {
	for _, objective := range f.Objectives {
		values = append(values, objective.Value(withProducts(f, m)))
	}
	return values
}

// stated is cost with the sign that the file gives it.
func stated(f *sat.Formula, m sat.Model) []int {
	values := cost(f, m)
	if f.Maximize && len(values) > 0 {
		values[0] = -values[0]
	}
	return values
}
