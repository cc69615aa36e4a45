package cluesat

import (
	"context"
	"fmt"
	"io"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
	"github.com/cluesat/cluesat/sat/outside"
)

// Export returns the instance as one complete formula, ready to be written in
// the given format. DIMACS has no objective, so there it is fixed at its optimum.
func (p *Puzzle[I, A]) Export(ctx context.Context, in I, o Options, format decode.Format) (export decode.Export, err error) {
	err = p.run(ctx, in, o, nil, func(j *job[I, A]) error {
		f, err := j.exported(ctx, format)
		export = decode.Export{Puzzle: p.Name, Instance: p.Spell(in), Formula: f}
		return err
	})
	return export, err
}

func (j *job[I, A]) exported(ctx context.Context, format decode.Format) (*sat.Formula, error) {
	j.budget.literals = MaxExportedLiterals
	settings := encode.Settings{Complete: true}
	var built encode.Built
	err := j.withBackend(func(backend sat.Backend) (err error) {
		if format == decode.DIMACS || !j.Share.Whole() {
			built, _, err = j.buildOptimal(ctx, settings, minimizeOn(ctx, backend))
		} else {
			built, err = j.build(ctx, settings, j.Share)
		}
		return err
	})
	if err == nil && !j.Verbatim {
		_, err = built.Fold(ctx)
	}
	if err == nil && format != decode.OPB {
		err = encode.Lower(ctx, built.Formula, j.encodings())
	}
	if err != nil {
		return nil, err
	}
	j.Stats.measure(built.Formula)
	return built.Formula, nil
}

// Decode rebuilds and checks the answer that a solver found for an exported formula.
func (p *Puzzle[I, A]) Decode(in I, values decode.Values) (answer A, err error) {
	err = p.run(context.Background(), in, Options{}, nil, func(*job[I, A]) error {
		answer = p.Read(in, values)
		return p.Check(in, answer)
	})
	if err != nil {
		err = fmt.Errorf("%w: the model does not decode to an answer: %s", ErrInvalid, err.Error())
	}
	return answer, err
}

// Prove writes a DRAT proof that the instance, as exported to DIMACS with the same
// options, has no model. An outside engine writes its own; otherwise gophersat does.
func (p *Puzzle[I, A]) Prove(ctx context.Context, in I, o Options, proof io.Writer) error {
	return p.run(ctx, in, o, nil, func(j *job[I, A]) error {
		f, err := j.exported(ctx, decode.DIMACS)
		if err != nil {
			return err
		}
		status, err := refute(ctx, j.Engine, f, proof)
		if status == sat.Satisfiable {
			return fmt.Errorf("%w: the exported formula has a model, so there is nothing to prove", ErrDisagree)
		}
		return err
	})
}

func refute(ctx context.Context, engine Engine, f *sat.Formula, proof io.Writer) (sat.Status, error) {
	if engine.isOutside() {
		solver, err := outside.Find(string(engine))
		if err != nil {
			return sat.Unknown, err
		}
		if solver.CanProve() {
			return solver.Prove(ctx, f, proof)
		}
	}
	solver, err := gophersat.Backend{Proof: proof}.Load(ctx, f)
	if err != nil {
		return sat.Unknown, err
	}
	return solver.Solve(ctx)
}
