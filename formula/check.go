package formula

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

func validateCNF(f *sat.Formula) error {
	if f != nil && len(f.Linears)+len(f.Objectives) > 0 {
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
func checkOPB(f *sat.Formula, m sat.Model) error { return check(inOPB, f, m) }

func check(spell notation, f *sat.Formula, m sat.Model) error {
	if len(m) != f.Vars {
		return fmt.Errorf("the model has %d variables, not %d", len(m), f.Vars)
	}
	for clause := range f.Clauses() {
		if !slices.ContainsFunc(clause, m.Holds) {
			return fmt.Errorf("the model breaks `%.200s`", spell(clause))
		}
	}
	for _, c := range f.Linears {
		if value := (sat.Sum{Terms: c.Terms}).Value(m); value < c.Min || value > c.Max {
			return fmt.Errorf("the model breaks `%.200s`, with a sum of %d", spellLinear(c), value)
		}
	}
	return nil
}

func cost(f *sat.Formula, m sat.Model) (values []int) {
	for _, objective := range f.Objectives {
		values = append(values, objective.Value(m))
	}
	return values
}
