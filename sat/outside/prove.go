package outside

import (
	"context"
	"fmt"
	"io"

	"github.com/cluesat/cluesat/sat"
)

// CanProve reports whether the solver may be asked for a proof: CaDiCaL and
// Kissat may, and so may a program of unknown name, which by the competition's
// conventions takes the proof's file after the formula's.
func (b Backend) CanProve() bool { return !b.known || b.proofFlags != "" }

// Prove solves f and, if it has no model, writes to w a DRAT proof of that for
// the clauses of f as they stand. Otherwise it writes nothing.
func (b Backend) Prove(ctx context.Context, f *sat.Formula, w io.Writer) (sat.Status, error) {
	if !b.CanProve() {
		return sat.Unknown, fmt.Errorf("%s writes no DRAT proof; cadical and kissat do", b.name)
	}
	clauses, err := b.clausesOf(f)
	if err != nil {
		return sat.Unknown, err
	}
	answer, err := b.search(ctx, clauses, w)
	return answer.Status, err
}
