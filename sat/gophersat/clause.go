package gophersat

import "slices"

// A kind says how to read a clause. An ordinary one has none.
type kind uint8

const (
	// A trigger holds one literal, and stands for every binary clause that has
	// it. Propagation only passes these on as reasons, so they can share one.
	trigger kind = iota + 1

	// A linear has no literals, and stands for the limit that forced a variable.
	linear
)

// watch stores a clause and watches its first two literals. It returns the
// reason to give if the clause implies the first.
func (s *search) watch(lits []lit, glue uint8) *clause {
	first, second := lits[0], lits[1]
	if len(lits) == 2 {
		s.watchBinary(first, second, glue > 0)
		return s.watchBinary(second, first, glue > 0)
	}
	c := s.arena.place(lits)
	s.long[first.not()] = append(s.long[first.not()], watcher{blocker: second, clause: c})
	s.long[second.not()] = append(s.long[second.not()], watcher{blocker: first, clause: c})
	if glue > 0 {
		c.glue = glue
		c.touch()
		s.learned = append(s.learned, c)
	}
	return c
}

// watchBinary makes the falsity of l imply other.
func (s *search) watchBinary(l, other lit, learned bool) (reason *clause) {
	watchers := &s.binary[l.not()]
	if len(*watchers) > 0 {
		reason = (*watchers)[0].clause
	} else {
		reason = s.arena.place([]lit{l})
		reason.kind = trigger
	}
	*watchers = append(*watchers, watcher{other, learned, reason})
	return reason
}

// antecedents returns the false literals that implied l, perhaps with l among them.
func (s *search) antecedents(l lit) []lit {
	c := s.reason[l.variable()]
	if c.kind == linear {
		return s.explain(s.forcings[l.variable()])
	}
	return c.lits
}

// falsified returns the literals of a conflict, which are all false.
func (s *search) falsified(conflict *clause) []lit {
	if conflict.kind != trigger {
		return conflict.lits
	}
	watchers := s.binary[conflict.lits[0].not()]
	i := slices.IndexFunc(watchers, func(w watcher) bool { return s.isFalse(w.blocker) })
	s.explanations = append(s.explanations[:0], conflict.lits[0], watchers[i].blocker)
	return s.explanations
}

// collectGarbage stops watching the learned clauses that are marked as garbage.
func (s *search) collectGarbage() {
	watched := s.scratch[:0]
	for _, c := range s.learned {
		if c.garbage {
			s.proof.delete(c.lits)
			watched = append(watched, c.lits[0].not(), c.lits[1].not())
		}
	}
	slices.Sort(watched)
	for _, l := range slices.Compact(watched) {
		s.long[l] = slices.DeleteFunc(s.long[l], func(w watcher) bool { return w.clause.garbage })
	}
	s.learned = slices.DeleteFunc(s.learned, func(c *clause) bool { return c.garbage })
	s.scratch = watched
}
