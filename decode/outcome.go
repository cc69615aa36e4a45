package decode

import (
	"fmt"
	"io"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/result"
)

// ErrWrongModel marks a model that does not satisfy the formula.
var ErrWrongModel = result.ErrWrongModel

// An Outcome is what a solver found, in the terms of the problem.
type Outcome struct {
	// Status is Satisfiable, which has been checked, or Unsatisfiable, which is
	// the solver's claim.
	Status sat.Status

	// Optimal says that the formula has an objective, and that the solver claims
	// to have reached its least value.
	Optimal bool

	// Values is the answer, if there is one.
	Values Values
}

// Result reads what a solver printed for the formula, or MiniSat's result file.
//
// The error wraps [ErrWrongModel] if the model does not satisfy the formula, and
// [sat.ErrGaveUp] if the solver reached no verdict, or no optimum where there is
// an objective. Any other error means that r could not be understood.
func (e Export) Result(r io.Reader) (Outcome, error) {
	if e.Formula == nil {
		return Outcome{}, errNoFormula
	}
	answer, err := result.Read(r, e.Formula)
	hasObjective := len(e.Formula.Objectives) > 0
	switch {
	case err != nil:
		return Outcome{}, err
	case answer.Status == sat.Unknown:
		return Outcome{}, sat.ErrGaveUp
	case answer.Status == sat.Unsatisfiable:
		return Outcome{Status: sat.Unsatisfiable}, nil
	case hasObjective && !answer.Optimal:
		return Outcome{}, fmt.Errorf("%w: it found a model, but does not say OPTIMUM FOUND", sat.ErrGaveUp)
	}
	return Outcome{sat.Satisfiable, hasObjective, Model(e.Formula.Outputs, answer.Model)}, nil
}
