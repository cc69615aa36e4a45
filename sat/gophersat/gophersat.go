// Package gophersat adapts github.com/crillab/gophersat to [sat.Backend].
//
// gophersat's propagation and clause store are sound, but the
// calls around them are not: they cannot be stopped, repeat models, forget unit
// clauses under assumptions, and corrupt each other across goroutines. So the
// adapter steps the sound parts in a loop of its own, and does the rest of
// conflict-driven clause learning (CDCL) itself, one idea a file.
package gophersat

import (
	"context"
	"io"
	"sync/atomic"

	"github.com/cluesat/cluesat/internal/cdcl"
	"github.com/cluesat/cluesat/sat"
)

// Backend makes gophersat solvers, which are [sat.Incremental] and may run in any
// number of goroutines. They propagate Linears directly; package encode can spell
// those out as clauses first, which is usually faster. The zero value is ready to use.
type Backend struct {
	// Meter, if set, counts and limits the work of all the solvers together.
	Meter *Meter

	// Proof, if set, receives a DRAT proof from a solver that refutes a formula
	// of clauses alone, with none added later.
	Proof io.Writer
}

// A Meter counts conflicts.
type Meter struct {
	Conflicts atomic.Int64

	// Budget, if positive, is the count at which searches end with sat.ErrGaveUp.
	Budget int64
}

// Load implements [sat.Backend].
func (b Backend) Load(ctx context.Context, f *sat.Formula) (sat.Solver, error) {
	if err := checkVersion(); err != nil {
		return nil, err
	}
	if b.Meter == nil {
		b.Meter = new(Meter)
	}
	s := &search{meter: b.Meter, proof: proof{to: b.Proof}}
	s.vsids = cdcl.NewVSIDS(0, focusedDecay)
	if err := s.Extend(ctx, f); err != nil {
		return nil, err
	}
	return s, nil
}
