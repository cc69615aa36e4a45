package gophersat

import (
	"cmp"
	"context"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
)

// A vivification holds the counts at the end of the last one.
type vivification struct{ conflicts, propagations int }

// next returns the number of conflicts at which the next one is due.
func (v vivification) next() int {
	const vivifyGap = 8000
	return v.conflicts + vivifyGap
}

// vivifyEffort allows a fixed share of the propagations since the last time.
func (s *search) vivifyEffort(ctx context.Context) *budget.Meter {
	const percent = 10
	return budget.New(ctx, (s.propagations-s.vivification.propagations)*percent/100)
}

// vivify shortens the best learned clauses (Luo and others 2017). It assumes that
// one literal after another is false, and keeps those that lead to a conflict.
func (s *search) vivify(effort *budget.Meter) {
	s.backjump(root)
	phases := slices.Clone(s.phases)
	for _, c := range s.vivifyCandidates() {
		before := s.propagations
		s.vivifyClause(c)
		if s.refuted || !effort.Spend(s.propagations-before) {
			break
		}
	}
	s.backjump(root)
	s.collectGarbage()
	s.phases, s.vivification = phases, vivification{s.conflicts, s.propagations}
}

// A candidate is a clause with its literals in the order in which to try them.
type candidate struct {
	*clause
	order []lit
}

// vivifyCandidates puts frequent literals first, and clauses that start alike
// next to each other, so that they share their decisions.
func (s *search) vivifyCandidates() (candidates []candidate) {
	counts := make([]int32, 2*s.Vars())
	for _, c := range s.learned {
		if c.glue <= tier2 && c.kind != vivified {
			candidates = append(candidates, candidate{c, slices.Clone(c.lits)})
			for _, l := range c.lits {
				counts[l]++
			}
		}
	}
	byFrequency := func(a, b lit) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) }
	for _, c := range candidates {
		slices.SortFunc(c.order, byFrequency)
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(max(a.glue, tier1), max(b.glue, tier1)), slices.CompareFunc(a.order, b.order, byFrequency))
	})
	return candidates
}

func (s *search) vivifyClause(c candidate) {
	c.kind = vivified
	if s.level() == root && s.propagate() != nil {
		s.refuted = true
		return
	}
	if slices.ContainsFunc(c.order, func(l lit) bool { return s.isTrue(l) && s.levelOf(l) == root }) {
		c.garbage = true
		return
	}
	shorter := s.falsify(c.order)
	if len(shorter) >= len(c.order) {
		return
	}
	c.garbage = true
	s.proof.add(shorter...)
	s.backjump(root)
	s.attach(shorter, min(c.glue, uint8(min(len(shorter), tier2))))
	if len(shorter) > 2 {
		s.learned[len(s.learned)-1].kind = vivified
	}
}

// falsify decides against the literals of a clause in turn, until that fails. It
// returns those that had a part in the failure.
func (s *search) falsify(lits []lit) (involved []lit) {
	level := root
	for _, l := range lits {
		if level < s.level() && s.decisionAbove(level) == l.not() {
			level++
			continue
		}
		if s.isFalse(l) && s.levelOf(l) <= level {
			continue
		}
		s.backjump(level)
		if s.isTrue(l) {
			return append(s.decisionsBehind([]lit{l.not()}), l)
		}
		s.decide(l.not())
		level++
		if conflict := s.propagate(); conflict != nil {
			involved = s.decisionsBehind(conflict)
			s.backjump(level - 1)
			return involved
		}
	}
	return lits
}
