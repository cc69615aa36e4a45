package driver

import (
	"context"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// An Explanation is a cluesat.Explanation whose answers are not yet formatted.
type Explanation struct {
	Answers []any
	Clash   []encode.Group
	Extra   []string
}

// Explain tells why the problem has no answer, or more than one.
func (j *Job) Explain(ctx context.Context) (e Explanation, err error) {
	if j.Engine == Native || j.Engine == BDD {
		return e, Usagef("explain needs a SAT solver, not the %s engine", j.Engine)
	}
	if e.Answers, err = j.upToTwo(ctx); err != nil {
		return e, err
	}
	switch answers := len(e.Answers); {
	case answers == 1:
	case answers == 0 && j.nativeHelps():
		e.Clash, err = j.clashNatively(ctx)
	case answers == 0:
		err = j.onSAT(func(backend sat.Backend) (err error) {
			e.Clash, err = j.clash(ctx, backend)
			return err
		})
	case j.nativeHelps() && j.Stats.Engine == Native && j.Play != nil:
		e.Extra, err = j.extraCluesNatively(ctx, e.Answers)
	default:
		err = j.onSAT(func(backend sat.Backend) (err error) {
			e, err = j.explainSeveral(ctx, backend)
			return err
		})
	}
	return e, err
}

// upToTwo returns no answer, the only one, or two that differ.
func (j Job) upToTwo(ctx context.Context) (answers []any, err error) {
	j.Limit = 2
	err = j.List(ctx, func(a any) error {
		answers = append(answers, a)
		return nil
	})
	return answers, err
}

// onSAT is withBackend, for work that Auto never hands to the native solver.
func (j *Job) onSAT(work func(sat.Backend) error) error {
	if j.Engine == Auto {
		j.Stats.Engine = Gophersat
	}
	return j.withBackend(work)
}

func (j *Job) clash(ctx context.Context, backend sat.Backend) ([]encode.Group, error) {
	built, err := j.build(ctx, encode.Settings{Guarding: encode.GuardClues}, j.Share)
	if err != nil {
		return nil, err
	}
	return built.Clash(ctx, backend, true)
}

// explainSeveral finds its two answers anew, since it needs the model of the first.
func (j *Job) explainSeveral(ctx context.Context, backend sat.Backend) (e Explanation, err error) {
	built, _, err := j.buildOptimal(ctx, encode.Settings{}, backend)
	if err != nil {
		return e, err
	}
	var first sat.Model
	for m, err := range sat.Models(ctx, backend, built.Formula) {
		if err != nil {
			return e, err
		}
		a := j.Read(decode.Model(built.Outputs, m))
		if err := j.verify(a); err != nil {
			return e, err
		}
		e.Answers = append(e.Answers, a)
		if first != nil {
			e.Extra, err = j.extraClues(ctx, backend, built.Formula, first)
			return e, err
		}
		first = slices.Clone(m)
	}
	return e, fmt.Errorf("%w: the model has fewer answers than the two that were found", ErrDisagree)
}
