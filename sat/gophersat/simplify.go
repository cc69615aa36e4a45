package gophersat

import (
	"context"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
)

// A simplification times the rounds of simplifying.
type simplification struct {
	done int
	last int // the number of propagations at the last
}

// maxUnloaded is the most literals that may be copied out of the engine, which takes
// as much memory again and cannot be interrupted.
const maxUnloaded = 5_000_000

// simplifyDue waits until the search has cost about what a round would, so that
// easy formulas never pay for one. Each further round waits much longer.
func (s *search) simplifyDue() bool {
	const leastConflicts = 30
	const leastWork = 50_000
	const workPerLiteral = 2
	const backoff = 8
	return s.conflicts >= leastConflicts && s.literals <= maxUnloaded &&
		s.propagations >= leastWork+workPerLiteral*s.literals+backoff*s.simplification.last
}

// simplify takes the clauses out of the engine, substitutes equivalent literals,
// subsumes and eliminates, and loads what is left.
func (s *search) simplify(ctx context.Context) {
	const growthPerRound = 4
	const maxGrowth = 16
	const stepsPerLiteral = 300
	s.backjump(root)
	growth := min(growthPerRound*s.simplification.done, maxGrowth)
	s.simplification = simplification{s.simplification.done + 1, s.propagations}
	leader := s.substituteEquivalents()
	if s.refuted {
		return
	}
	p := simplifier{search: s, applied: len(s.trail), effort: budget.New(ctx, stepsPerLiteral*s.literals+s.propagations)}
	own, learnedBinaries := s.unload(leader)
	p.index(own)
	p.applyFacts()
	p.eliminate(growth)
	p.reload(learnedBinaries)
}

// unload returns the clauses that the facts leave, with each literal replaced by
// its leader. Long learned clauses stay where they are.
func (s *search) unload(leader []lit) (own, learnedBinaries clauseList) {
	own = make(clauseList, 0, 2*s.literals)
	for l := range lit(len(s.binary)) {
		for _, w := range s.binary[l.not()] {
			switch {
			case l > w.blocker:
			case w.learned:
				s.appendSubstituted(&learnedBinaries, leader, l, w.blocker)
			default:
				s.appendSubstituted(&own, leader, l, w.blocker)
			}
		}
		for _, w := range s.long[l.not()] {
			if w.clause.glue == 0 && w.clause.lits[0] == l {
				s.appendSubstituted(&own, leader, w.clause.lits...)
			}
		}
	}
	return own, learnedBinaries
}

func (s *search) appendSubstituted(list *clauseList, leader []lit, lits ...lit) {
	start, needed, changed := len(*list), true, false
	for _, old := range lits {
		l := old
		if leader != nil {
			l = leader[old]
		}
		changed = changed || l != old
		switch {
		case s.isTrue(l) || s.agreement(l) < 0:
			needed = false
		case !s.isFalse(l) && s.agreement(l) == 0:
			s.marks[l.variable()] = mark(l.sign())
			*list = append(*list, l)
		}
	}
	s.unmark((*list)[start:])
	if !needed {
		*list = (*list)[:start]
		return
	}
	if changed {
		s.proof.add((*list)[start:]...)
	}
	list.add()
}

// reload gives the engine the simplified clauses, and the learned ones that have
// no retired variable.
func (p *simplifier) reload(learnedBinaries clauseList) {
	room := newRoom(p.Vars())
	p.literals = 0
	for c := range ref(len(p.entries)) {
		if lits := p.litsOf(c); len(lits) > 0 {
			room.count(lits[0], lits[1], len(lits))
			p.literals += len(lits)
		}
	}
	p.allocate(room)
	clear(p.reason)
	for c := range ref(len(p.entries)) {
		if lits := p.litsOf(c); len(lits) > 0 {
			p.watch(lits, 0)
		}
	}
	relearn := func(lits []lit, glue uint8) {
		if !slices.ContainsFunc(lits, p.isRetired) && !slices.ContainsFunc(lits, p.isTrue) {
			p.attach(lits, glue)
		}
	}
	for lits := range learnedBinaries.all {
		relearn(lits, 1)
	}
	learned := p.learned
	p.learned = nil
	for _, c := range learned {
		relearn(c.lits, c.glue)
	}
}
