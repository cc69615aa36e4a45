package driver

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

// Export returns the problem as one complete formula that suits a format.
func (j *Job) Export(ctx context.Context, format decode.Format) (*sat.Formula, error) {
	j.allowance.literals = literalsThatFit(maxExportedLiterals, exportedLiteralBytes)
	settings := encode.Settings{Complete: true, MaxValues: j.allowance.literals / literalsPerValue}
	var built encode.Built
	err := j.withBackend(func(backend sat.Backend) (err error) {
		if format == decode.DIMACS || !j.Share.Whole() {
			built, _, err = j.buildOptimal(ctx, settings, backend)
		} else {
			built, err = j.build(ctx, settings, j.Share)
		}
		return err
	})
	if err == nil && !j.Verbatim {
		_, err = built.Fold(ctx)
	}
	if err == nil && format != decode.OPB && format != decode.OPB2024 {
		err = encode.Lower(ctx, built.Formula, j.encodings())
	}
	if err != nil {
		return nil, err
	}
	built.Weights = j.Weights()
	j.Stats.measure(built.Formula)
	return built.Formula, nil
}

// Prove writes a proof that the formula exported to DIMACS has no model.
func (j *Job) Prove(ctx context.Context, proof io.Writer) error {
	f, err := j.Export(ctx, decode.DIMACS)
	if err != nil {
		return err
	}
	status, err := refute(ctx, j.Engine, f, proof)
	if status == sat.Satisfiable {
		return fmt.Errorf("%w: the exported formula has a model, so there is nothing to prove", ErrDisagree)
	}
	return err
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
