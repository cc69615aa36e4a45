package encode

import (
	"context"
	"errors"

	"github.com/cluesat/cluesat/sat"
)

// Lower spells out all of f's Linears as clauses, in place, treating Native as
// Auto. New variables come after the old ones and are not shown, so the answers
// stay the same, even after an error.
//
// If the clauses would take more than e.MaxLiterals, Lower adds none and returns
// an error that wraps [sat.ErrMemory].
func Lower(ctx context.Context, f *sat.Formula, e Encodings) error {
	return lower(ctx, f, e.ClausesOnly())
}

func (e Encodings) limit() int {
	if e.MaxLiterals <= 0 {
		return 1 << 27
	}
	return min(e.MaxLiterals, maxLiterals)
}

// A job is a constraint and the encoding that was chosen for it.
type job struct {
	bound
	encode encoder
}

// lower measures every job before it writes any, so that a formula is refused
// before memory is spent on it, and otherwise grows just once.
func lower(ctx context.Context, f *sat.Formula, e Encodings) error {
	if err := errors.Join(e.validate(), f.Validate(), ctx.Err()); err != nil {
		return err
	}
	w := &writer{ctx: ctx, f: f}
	var kept []sat.Linear
	var jobs []job
	var total size
	err := catch(func() {
		kept, jobs = w.simplifyAll(f.Linears, e)
		total = w.plan(jobs, e)
	})
	if err != nil {
		return err
	}
	if total.vars > 0 {
		f.Show = f.Shown()
	}
	f.Grow(total.literals)
	if err := w.write(jobs); err != nil {
		return err
	}
	f.Linears = kept
	return nil
}

// simplifyAll returns the Linears that stay whole, and jobs for the rest.
func (w *writer) simplifyAll(linears []sat.Linear, e Encodings) (kept []sat.Linear, jobs []job) {
	jobs = make([]job, 0, len(linears))
	native := e.Or(Encodings{Cardinality: Native, PseudoBoolean: Native})
	for _, c := range linears {
		w.poll()
		if e.staysNative(c) || e.optimizing && native.staysNative(c) && !w.sumsIntegers(c) {
			kept = append(kept, c)
			continue
		}
		bound{terms: c.Terms, least: c.Min, most: c.Max}.simplify(func(part bound) {
			jobs = append(jobs, job{bound: part})
		})
	}
	return kept, jobs
}

func (e Encodings) staysNative(c sat.Linear) bool {
	if e.Cardinality != Native && e.PseudoBoolean != Native || len(c.Terms) == 0 {
		return false
	}
	if !uniform(c.Terms) {
		return e.PseudoBoolean == Native
	}
	two := 2 * c.Terms[0].Weight
	atMostOne := c.Max < two || c.Total()-c.Min < two
	// A short "at most one" propagates faster as clauses, and a long one loads faster
	// whole. But one conflict can then take time in the square of its length, and
	// cannot be cancelled.
	const shortest, longest = 24, 1 << 12
	return e.Cardinality == Native && (!atMostOne || e.AtMostOne == Auto && shortest <= len(c.Terms) && len(c.Terms) <= longest)
}
