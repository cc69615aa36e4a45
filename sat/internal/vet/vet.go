// Package vet checks the literals that callers hand to a formula or a solver.
package vet

import "fmt"

// Lit is sat.Lit, which this package cannot import.
type Lit interface {
	~int32
	IsConst() bool
}

// Lits returns an error unless each literal is a constant, or of one of the
// first vars variables.
func Lits[L Lit](vars int, lits ...L) error {
	for _, l := range lits {
		if v := int(max(l, -l)); (v < 1 || v > vars) && !l.IsConst() {
			return fmt.Errorf("literal %d is not one of the formula's %d variables", l, vars)
		}
	}
	return nil
}
