package driver

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// Best is documented in package cluesat.
type Best struct {
	Value       any
	Cost, Bound []int
}

// Unproved is documented in package cluesat.
type Unproved struct {
	Best
	Err error
}

func (u *Unproved) Error() string { return u.Err.Error() }

func (u *Unproved) Unwrap() error { return u.Err }

// An incumbent is the best answer that a call has met, on any engine.
type incumbent struct {
	Best
	passed bool // whether it has been passed on as optimal
}

// minimize returns an optimal model, and notes each better answer on the way.
func (j *Job) minimize(ctx context.Context, backend sat.Backend, built encode.Built) (sat.Model, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	note := func(best sat.Best) {
		if err := j.noteBest(built, best); err != nil {
			cancel(err)
		}
	}
	optimizer := sat.Optimizer{Backend: backend}
	if j.Improved != nil && j.Share.Whole() {
		optimizer.Improved = note
	}
	best, err := optimizer.Optimize(ctx, built.Formula)
	if err != nil && best.Model != nil {
		note(best)
	}
	if invalid := context.Cause(ctx); errors.Is(invalid, ErrInvalid) {
		return nil, invalid
	} else if err != nil {
		return nil, err
	}
	return best.Model, nil
}

func (j *Job) noteBest(built encode.Built, found sat.Best) error {
	if j.incumbent == nil {
		return nil
	}
	a := j.Read(decode.Model(built.Outputs, found.Model))
	if err := j.Check(a); err != nil {
		return invalidAnswer(j.Engine, err)
	}
	best := Best{Value: a, Cost: j.Cost(a)}
	if slices.Equal(best.Cost, found.Cost) { // or else the model counts in other units
		best.Bound = found.Bound
	}
	better := j.incumbent.Value == nil || slices.Compare(best.Cost, j.incumbent.Cost) < 0
	if better || slices.Equal(best.Cost, j.incumbent.Cost) {
		j.incumbent.Best = best
	}
	if better && j.Improved != nil {
		j.Improved(best)
	}
	return nil
}

// admitOptimal returns an error if what is known shows that an engine had no right
// to call an answer optimal.
func (j *Job) admitOptimal(a any) error {
	if j.incumbent == nil {
		return nil
	}
	cost, known := j.Cost(a), j.incumbent
	order := slices.Compare(cost, known.Cost)
	switch {
	case len(cost) > 0 && j.Engine != Native && len(*j.optimum) == 0:
		return Usagef("%s has a Cost, but its model has no objective", j.Name)
	case known.Value != nil && order > 0, known.passed && order < 0:
		return invalidAnswer(j.Engine, fmt.Errorf("answers that cost %v and %v cannot both be optimal", cost, known.Cost))
	}
	*known = incumbent{Best{Value: a, Cost: cost}, true}
	return nil
}

// withBest adds the best answer so far to the error that stopped a search.
func (j *Job) withBest(ctx context.Context, err error) error {
	stopped := outOfBudget(err) || ctx.Err() != nil && errors.Is(err, ctx.Err())
	if !stopped || !j.Share.Whole() || j.incumbent == nil || j.incumbent.Value == nil || j.incumbent.passed {
		return err
	}
	return &Unproved{j.incumbent.Best, err}
}
