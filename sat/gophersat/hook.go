package gophersat

import "github.com/cluesat/cluesat/sat"

// hooked is what a search needs to take clauses from outside as it goes.
type hooked struct {
	hook      sat.Hook
	pending   [][]sat.Lit // the hook's clauses that are still to be attached
	transient bool        // whether those are only reasons
	reasons   arena
	reported  int // how much of the trail Changes has told of
	fresh     []sat.Lit
}

func (s *search) Connect(hook sat.Hook, watched []sat.Lit) {
	s.hook = hook
	s.freeze(watched...)
}

func (s *search) Changes() (kept int, fresh []sat.Lit) {
	kept, s.fresh = s.reported, s.fresh[:0]
	for _, l := range s.trail[kept:] {
		s.fresh = append(s.fresh, l.external())
	}
	s.reported = len(s.trail)
	return kept, s.fresh
}

// deduce propagates, and attaches the hook's clauses, until there is a conflict
// or nothing more follows.
func (s *search) deduce() (conflict []lit) {
	for !s.refuted {
		if conflict := s.propagate(); conflict != nil || s.hook == nil {
			return conflict
		}
		if len(s.pending) == 0 {
			s.pending, s.transient = s.hook()
		}
		if len(s.pending) == 0 {
			break
		}
		if conflict := s.attachPending(); conflict != nil {
			return conflict
		}
	}
	return nil
}

// attachPending stops at the first conflict. The clauses count as learned, since
// the hook can give them again.
func (s *search) attachPending() (conflict []lit) {
	for len(s.pending) > 0 && conflict == nil && !s.refuted {
		s.freeze(s.pending[0]...)
		lits, needed := s.distinct(s.pending[0])
		s.pending = s.pending[1:]
		switch {
		case !needed:
		case s.transient && len(lits) > 1:
			conflict = s.imply(lits)
		default:
			conflict = s.attach(lits, s.glue(lits))
		}
	}
	return conflict
}

// imply assigns the last open literal of a clause, or returns the clause if it
// has none. The clause is not watched, and lasts only while it is a reason.
func (s *search) imply(lits []lit) (conflict []lit) {
	const blockWords = 1 << 10
	s.moveLatestFirst(lits)
	switch {
	case s.isFalse(lits[0]):
		return lits
	case !s.isTrue(lits[0]) && s.allFalse(lits[1:]):
		if len(s.reasons) < wordsFor(len(lits)) {
			s.reasons = make(arena, blockWords)
		}
		s.assign(lits[0], s.reasons.place(lits))
	}
	return nil
}
