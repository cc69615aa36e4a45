package driver

import (
	"context"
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
	j.Stats.Engine = j.Engine
	if j.Engine == Auto {
		j.Stats.Engine = Gophersat
	}
	if j.nativeHelps() {
		if e, done, err := j.explainNatively(ctx); done {
			return e, err
		}
	}
	err = j.withBackend(func(backend sat.Backend) (err error) {
		e, err = j.explain(ctx, backend)
		return err
	})
	return e, err
}

func (j *Job) explain(ctx context.Context, backend sat.Backend) (e Explanation, err error) {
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
	if first != nil {
		return e, nil
	}
	if built, err = j.build(ctx, encode.Settings{Guarding: encode.GuardClues}, j.Share); err != nil {
		return e, err
	}
	e.Clash, err = built.Clash(ctx, backend, true)
	return e, err
}
