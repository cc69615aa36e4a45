package gophersat

// minimize drops each literal of the lemma that the others imply, after Sörensson
// and Biere's recursive minimisation. The lemma's levels must be stamped.
func (s *search) minimize() {
	kept := s.lemma[:1]
	for _, l := range s.lemma[1:] {
		if !s.isRedundant(l, 0) {
			kept = append(kept, l)
		}
	}
	s.lemma = kept
}

// isRedundant reports whether every path back from l ends in the lemma.
func (s *search) isRedundant(l lit, depth int) bool {
	const maxDepth = 200
	if s.reason[l.variable()] == nil || depth > maxDepth {
		return false
	}
	for _, cause := range s.antecedents(l) {
		switch m := s.marks[cause.variable()]; {
		case m == poisoned:
			return false
		case m != unmarked, cause == l.not(), s.levelOf(cause) == root:
		case s.stamps[s.levelOf(cause)] != s.stamp:
			return false
		case s.isRedundant(cause, depth+1):
			s.setMark(cause, implied)
		default:
			s.setMark(cause, poisoned)
			return false
		}
	}
	return true
}
