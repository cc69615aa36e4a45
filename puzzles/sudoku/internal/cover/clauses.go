package cover

import (
	"cmp"
	"slices"

	"github.com/cluesat/cluesat/internal/cdcl"
)

// A reason tells why a literal holds: it is the place of a clause in the arena,
// or, if negative, stands for a decision or for the choice of a rival.
type reason = cdcl.Ref

const decided reason = -1

func excludedBy(choice literal) reason { return -2 - reason(choice) }
func rivalOf(r reason) literal         { return literal(-2 - r) }

// clauses holds the clauses, whose first two literals are watched. Those that
// were not learnt have an LBD of 0.
type clauses struct {
	arena   cdcl.Arena[literal]
	watches [][]watch // by literal, the clauses to visit when it fails
	learnt  []reason
	rounds  int // how often clauses have been forgotten
}

type watch struct {
	clause  reason
	blocker literal // another of its literals; if that holds, so does the clause
}

func (c *clauses) addClause(literals []literal, lbd int32) reason {
	at := c.arena.Add(literals, lbd)
	c.watches[literals[0]] = append(c.watches[literals[0]], watch{at, literals[1]})
	c.watches[literals[1]] = append(c.watches[literals[1]], watch{at, literals[0]})
	if lbd > 0 {
		c.learnt = append(c.learnt, at)
	}
	return at
}

// visitWatchers finds another watch for each clause that watched a literal which
// has failed. It returns a clause whose literals all fail, if it meets one.
func (s *solver) visitWatchers(failed literal) []literal {
	watches, kept, value := s.watches[failed], 0, s.value
visit:
	for i, w := range watches {
		if value[w.blocker] != holds {
			clause := s.arena.Clause(w.clause)
			other := clause[0] ^ clause[1] ^ failed
			w.blocker = other
			if value[other] != holds {
				clause[0], clause[1] = other, failed
				for k := 2; k < len(clause); k++ {
					if l := clause[k]; value[l] != fails {
						clause[1], clause[k] = l, failed
						s.watches[l] = append(s.watches[l], w)
						continue visit
					}
				}
				if value[other] == fails {
					s.watches[failed] = append(watches[:kept], watches[i:]...)
					return clause
				}
				s.assign(other, w.clause)
			}
		}
		watches[kept] = w
		kept++
	}
	s.watches[failed] = watches[:kept]
	return nil
}

// forget drops the worse half of the learnt clauses once they are too many.
func (s *solver) forget() {
	if len(s.learnt) < 1000+100*s.rounds {
		return
	}
	s.rounds++
	old, learnt := slices.Clone(s.arena), s.learnt
	firstLearnt := slices.Min(learnt)
	s.arena, s.learnt = s.arena[:firstLearnt], nil
	for l, watches := range s.watches {
		s.watches[l] = slices.DeleteFunc(watches, func(w watch) bool { return w.clause >= firstLearnt })
	}
	slices.SortFunc(learnt, func(a, b reason) int { return int(cmp.Or(old.LBD(a)-old.LBD(b), b-a)) })
	moved := map[int32]reason{} // the new reasons of the literals on the trail
	for rank, at := range learnt {
		clause := old.Clause(at)
		isReason := s.value[clause[0]] == holds && s.reason[clause[0].option()] == at
		if isReason {
			moved[clause[0].option()] = s.addClause(clause, old.LBD(at))
		} else if rank < len(learnt)/2 {
			s.addClause(clause, old.LBD(at))
		}
	}
	for option, at := range moved {
		s.reason[option] = at
	}
}
