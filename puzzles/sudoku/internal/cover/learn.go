package cover

// analysis is the space in which a conflict is turned into a clause.
type analysis struct {
	seen      []bool // by option
	marked    []int32
	levelSeen []int // by level, the last conflict whose clause had that level
	clause    []literal
	clash     [2]literal
}

// learn adds a clause that explains the conflict, and goes back to the level on
// which that clause forces its first literal.
func (s *solver) learn(conflict []literal) {
	s.firstUIP(conflict)
	lbd := int32(1)
	for _, l := range s.clause[1:] {
		if level := s.level[l.option()]; s.levelSeen[level] != s.conflicts {
			s.levelSeen[level] = s.conflicts
			lbd++
		}
	}
	clause := s.clause[:1]
	for _, l := range s.clause[1:] {
		if !s.isImplied(l.option(), 0) {
			clause = append(clause, l)
		}
	}
	for _, option := range s.marked {
		s.seen[option] = false
	}
	s.marked = s.marked[:0]
	s.order.Decay()

	if len(clause) == 1 {
		s.undoTo(0)
		s.assign(clause[0], decided)
		return
	}
	for i := 2; i < len(clause); i++ {
		if s.level[clause[i].option()] > s.level[clause[1].option()] {
			clause[1], clause[i] = clause[i], clause[1]
		}
	}
	s.undoTo(int(s.level[clause[1].option()]))
	s.assign(clause[0], s.addClause(clause, lbd))
}

// firstUIP replaces the conflict's literals of the last level by their causes until
// one is left, the first unique implication point, which it puts first in s.clause.
func (s *solver) firstUIP(conflict []literal) {
	s.clause = append(s.clause[:0], 0)
	depth, pending := int32(len(s.levelStart)), 0
	for next := len(s.trail) - 1; ; next-- {
		for _, l := range conflict {
			option := l.option()
			if s.seen[option] || s.level[option] == 0 {
				continue
			}
			// One choice rules out many options, so the clause is shorter with it in their place.
			if why := s.reason[option]; why < decided && s.level[option] < depth {
				s.order.Bump(option)
				l = rivalOf(why).not()
				option = l.option()
				if s.seen[option] {
					continue
				}
			}
			s.mark(option)
			s.order.Bump(option)
			if s.level[option] == depth {
				pending++
			} else {
				s.clause = append(s.clause, l)
			}
		}
		for !s.seen[s.trail[next].option()] {
			next--
		}
		pending--
		if pending == 0 {
			s.clause[0] = s.trail[next].not()
			return
		}
		conflict = s.causes(s.trail[next].option())
	}
}

func (s *solver) mark(option int32) {
	s.seen[option] = true
	s.marked = append(s.marked, option)
}

// causes returns the failed literals that forced an option's value.
func (s *solver) causes(option int32) []literal {
	why := s.reason[option]
	if why >= 0 {
		return s.arena.Clause(why)[1:]
	}
	s.clash[0] = rivalOf(why).not()
	return s.clash[:1]
}

// isImplied reports whether the marked options force this one's value, so that
// the clause is as strong without it.
func (s *solver) isImplied(option int32, depth int) bool {
	const maxDepth = 6
	if s.reason[option] == decided || depth > maxDepth || s.levelSeen[s.level[option]] != s.conflicts {
		return false
	}
	for _, l := range s.causes(option) {
		if cause := l.option(); !s.seen[cause] && s.level[cause] > 0 {
			if !s.isImplied(cause, depth+1) {
				return false
			}
			s.mark(cause)
		}
	}
	return true
}
