package gophersat

import (
	"math"
	"slices"
)

// A mark is a note on a variable, which lasts for one call.
type mark int8

const (
	unmarked mark = iota
	seen
	implied  // by the literals of the clause in hand
	poisoned // known not to be
)

// analysis is the scratch space of conflict analysis.
type analysis struct {
	marks  []mark // by variable
	marked []lit
	lemma  []lit
	keys   []uint64 // for sorting
	stamps []int    // by level: the value of stamp when glue last met it
	stamp  int
}

func (s *search) setMark(l lit, m mark) {
	s.marks[l.variable()] = m
	s.marked = append(s.marked, l)
}

func (s *search) unmark(lits []lit) {
	for _, l := range lits {
		s.marks[l.variable()] = unmarked
	}
}

// learn derives a clause from a conflict, and backjumps to where that clause
// implies its first literal.
func (s *search) learn(conflict []lit) {
	level := root
	for _, l := range conflict {
		level = max(level, s.levelOf(l))
	}
	if level == root {
		s.refuted = true
		return
	}
	s.backjump(level) // a hook can notice late that its constraint is broken
	s.updateTargets()
	s.resolveToFirstUIP(conflict)
	glue := s.glue(s.lemma)
	s.minimize()
	s.sortByLevel(s.lemma[1:])
	s.bump()
	s.unmark(s.marked)
	s.restarts.note(glue)

	s.proof.add(s.lemma...)
	if len(s.lemma) == 1 {
		s.assertFact(s.lemma[0])
		return
	}
	s.backjump(s.levelOf(s.lemma[1]))
	s.assign(s.lemma[0], s.watch(s.lemma, glue))
}

// resolveToFirstUIP resolves the conflict with the reasons on the trail until one
// literal of the current level is left, the first unique implication point. That
// becomes the first of the lemma.
func (s *search) resolveToFirstUIP(lits []lit) {
	s.lemma, s.marked = append(s.lemma[:0], noLit), s.marked[:0]
	level, open := s.level(), 0
	for at := len(s.trail) - 1; ; at-- {
		for _, l := range lits {
			if s.marks[l.variable()] != unmarked || s.levelOf(l) == root {
				continue
			}
			s.setMark(l, seen)
			if s.levelOf(l) == level {
				open++
			} else {
				s.lemma = append(s.lemma, l)
			}
		}
		for s.marks[s.trail[at].variable()] == unmarked {
			at--
		}
		pivot := s.trail[at]
		open--
		if open == 0 {
			s.lemma[0] = pivot.not()
			return
		}
		s.noteUse(s.reason[pivot.variable()])
		lits = s.antecedents(pivot)
	}
}

// sortByLevel puts the literals of the highest levels first. Propagation looks for a
// new watch from the front, and these are the likeliest to be open again.
func (s *search) sortByLevel(lits []lit) {
	s.keys = s.keys[:0]
	for _, l := range lits {
		s.keys = append(s.keys, ^uint64(s.levelOf(l))<<32|uint64(l))
	}
	slices.Sort(s.keys)
	for i, key := range s.keys {
		lits[i] = lit(key)
	}
}

// glue returns the literal block distance (LBD) of a clause: the number of levels
// among its literals. The levels of the assumptions count as one, since those
// always come together, unlike the steps of a listing. Each level is left stamped.
func (s *search) glue(lits []lit) uint8 {
	s.stamp++
	s.stamps = extended(s.stamps, s.level()+1)
	levels, assumed := 0, 0
	for _, l := range lits {
		level := s.levelOf(l)
		if s.stamps[level] == s.stamp || level == root {
			continue
		}
		s.stamps[level] = s.stamp
		if level > s.assumedLevel() || s.listing.backtracks() {
			levels++
		} else {
			assumed = 1
		}
	}
	return uint8(min(max(levels+assumed, 1), math.MaxUint8))
}
