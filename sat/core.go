package sat

import (
	"context"
	"errors"
	"slices"
)

// Core returns the failed assumptions of the last Solve or Probe: some that cannot
// hold together, in the order in which they were given. It is empty if the formula
// was refuted without any. A solver that is not [Incremental] blames them all.
func (s *Session) Core() []Lit { return s.core }

// Chain returns, after a Probe that failed with a core, the literals that were
// implied on the way from the core to the conflict, in no set order.
func (s *Session) Chain() (chain []Lit) {
	for _, l := range s.solver.Chain() {
		if original := s.originalLit(l); original != 0 {
			chain = append(chain, original)
		}
	}
	return chain
}

func (s *Session) noteCore(assumptions []Lit) {
	s.core, s.failed = nil, true
	blamed := setOf(s.solver.Core())
	for _, l := range assumptions {
		if len(blamed) == 0 {
			break
		}
		if renamed := s.renaming.Lit(l); blamed[renamed] {
			s.core = append(s.core, l)
			delete(blamed, renamed)
		}
	}
	s.assumed = append(s.assumed[:0], assumptions...)
}

func setOf(lits []Lit) map[Lit]bool {
	set := make(map[Lit]bool, len(lits))
	for _, l := range lits {
		set[l] = true
	}
	return set
}

// MinimalCore shrinks the core of the last call, which must have failed, until the
// formula has a model as soon as any one of its assumptions is left out. It tries
// to leave out the later ones first. If it is stopped, [Session.Core] has the
// smallest core so far.
func (s *Session) MinimalCore(ctx context.Context) ([]Lit, error) {
	if !s.failed {
		return nil, errors.New("there is no core, since the last call did not fail")
	}
	inCore := setOf(s.core)
	d := deletion{Session: s, untried: s.core}
	d.off = Negate(slices.DeleteFunc(slices.Clone(s.assumed), func(l Lit) bool { return inCore[l] }))
	err := d.run(ctx)
	slices.Reverse(d.needed)
	s.core, s.failed = slices.Concat(d.untried, d.needed), true
	if err != nil {
		return nil, err
	}
	return s.core, nil
}

// A deletion leaves out one assumption after another. Each failure gives a new
// core, which often does without many more.
type deletion struct {
	*Session
	needed, untried []Lit

	// off negates assumptions that have been left out. Guards that are off stay on
	// the trail from call to call, and their constraints cost the search nothing.
	off       []Lit
	unguarded bool
}

func (d *deletion) run(ctx context.Context) error {
	// Leaving out many at once makes up for a solver that blames them all.
	stride := 1
	for len(d.untried) > 0 {
		stride = min(stride, len(d.untried))
		rest := d.untried[:len(d.untried)-stride]
		m, err := d.Solve(ctx, slices.Concat(d.off, d.needed, rest)...)
		switch {
		case err != nil:
			return err
		case m == nil:
			if d.refine(rest) {
				stride *= 2
			}
		case stride > 1:
			stride /= 2
		default:
			d.needed, d.untried = append(d.needed, d.untried[len(rest)]), rest
		}
	}
	return nil
}

// refine takes in the core of a search that failed with only the rest of the
// untried assumptions. It reports whether the core blames all of the rest.
func (d *deletion) refine(rest []Lit) bool {
	blamed := setOf(d.core)
	isBlamed := func(l Lit) bool { return blamed[l] }
	if slices.ContainsFunc(d.off, isBlamed) {
		// These are no mere guards, and the failure proves nothing.
		d.off, d.unguarded = nil, true
		return false
	}
	var kept []Lit
	for i, l := range d.untried {
		if i < len(rest) && blamed[l] {
			kept = append(kept, l)
		} else if !d.unguarded {
			d.off = append(d.off, -l)
		}
	}
	d.untried = kept
	return len(kept) == len(rest)
}
