package gophersat

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A listing moves on from each model by backtracking, which takes no memory and leaves
// propagation as fast as it was (Gebser, Kaufmann and Schaub 2009). The search's
// assumptions are its path from the root, and everything to the left of that is done.
type listing struct {
	second []bool // by assumption: whether its negation is done already
}

func (l *listing) backtracks() bool { return l.second != nil }

func (s *search) Block(clause ...sat.Lit) {
	if !s.accepts(clause) {
		return
	}
	lits, _ := s.distinct(clause)
	if !s.allFalse(lits) { // the trail lacks a variable that simplification took out
		s.Add(clause...)
		return
	}
	s.freeze(clause...)
	standing := s.assumedLevel() // up to here the trail's decisions are the path's
	for _, l := range s.shorten(lits, standing) {
		if standing == s.assumedLevel() && standing < s.level() && s.decisionAbove(standing) == l.not() {
			standing++
		}
		s.assumed, s.listing.second = append(s.assumed, l.not()), append(s.listing.second, false)
	}
	s.backjump(standing)
	s.backtrack(len(s.assumed))
}

// followPath takes the next step of the path, or backtracks if there is no model that way.
func (s *search) followPath() {
	if step := len(s.decisionAt); s.isFalse(s.assumed[step]) {
		s.backtrack(step + 1)
	} else {
		s.decide(s.assumed[step])
	}
}

// backtrack leaves the part of the space below that many steps of the path.
func (s *search) backtrack(steps int) {
	for i, second := range slices.Backward(s.listing.second[:steps]) {
		if !second {
			s.backjump(root + i)
			s.assumed = append(s.assumed[:i], s.assumed[i].not())
			s.listing.second = append(s.listing.second[:i], true)
			return
		}
	}
	s.refuted = true
}
