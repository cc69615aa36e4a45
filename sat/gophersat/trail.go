package gophersat

import "slices"

// root is gophersat's number for the level of facts, which are never undone.
const root = 1

func (s *search) level() int { return root + len(s.decisionAt) }

// assumedLevel returns the level of the last assumption.
func (s *search) assumedLevel() int { return root + len(s.assumed) }

// decisionAbove returns the literal that opened the next level, which must not be an assumption's.
func (s *search) decisionAbove(level int) lit { return s.trail[s.decisionAt[level-root]] }

func (s *search) levelOf(l lit) int {
	binding := s.binding[l.variable()]
	return max(binding, -binding)
}

func (s *search) isTrue(l lit) bool { return s.binding[l.variable()]*l.sign() > 0 }

func (s *search) isFalse(l lit) bool { return s.binding[l.variable()]*l.sign() < 0 }

func (s *search) allFalse(lits []lit) bool {
	return !slices.ContainsFunc(lits, func(l lit) bool { return !s.isFalse(l) })
}

func (s *search) assign(l lit, reason *clause) {
	s.binding[l.variable()], s.reason[l.variable()] = l.sign()*s.level(), reason
	s.trail = append(s.trail, l)
}

// decide opens a level, and makes l true there unless it is already.
func (s *search) decide(l lit) {
	s.decisionAt = append(s.decisionAt, len(s.trail))
	if !s.isTrue(l) {
		s.assign(l, nil)
	}
}

// assertFact makes l true for good.
func (s *search) assertFact(l lit) {
	s.backjump(root)
	if s.isFalse(l) {
		s.refuted = true
	} else if !s.isTrue(l) {
		s.assign(l, nil)
	}
}

// propagate draws the consequences of the trail, and returns the literals of a
// clause that they falsify, if any.
func (s *search) propagate() (conflict []lit) {
	s.explanations = s.explanations[:0]
	conflict = s.propagateClauses()
	for conflict == nil && s.occurrences != nil && s.counted < len(s.trail) {
		conflict = s.count()
		if conflict == nil {
			conflict = s.propagateClauses()
		}
	}
	return conflict
}

func (s *search) propagateClauses() (conflict []lit) {
	from := s.propagated
	broken := propagate(&s.engine, from, s.level())
	s.propagated = len(s.trail)
	s.propagations += s.propagated - from
	if s.level() == root {
		s.settle(s.trail[from:])
	}
	if broken == nil {
		return nil
	}
	return s.falsified(broken)
}

// settle lets facts stand without their reasons, which may then be deleted.
func (s *search) settle(facts []lit) {
	for _, l := range facts {
		if s.reason[l.variable()] != nil {
			s.reason[l.variable()] = nil
			s.proof.add(l)
		}
	}
}

// backjump undoes all the levels above the given one. Reasons stay behind, and
// mean nothing while their variables are open.
func (s *search) backjump(level int) {
	if level >= s.level() {
		return
	}
	keep := s.decisionAt[level-root]
	s.uncount(keep)
	for _, l := range slices.Backward(s.trail[keep:]) {
		v := l.variable()
		s.binding[v], s.phases[v].saved = 0, int8(l.sign())
		s.reopen(v)
	}
	s.trail, s.decisionAt = s.trail[:keep], s.decisionAt[:level-root]
	s.propagated, s.reported = min(s.propagated, keep), min(s.reported, keep)
}
