package cover

import (
	"cmp"
	"slices"
)

// A reason tells why a literal holds: it is the place of a clause in the arena,
// or, if negative, stands for a decision or for the choice of a rival.
type reason int32

const decided reason = -1

func excludedBy(choice literal) reason { return -2 - reason(choice) }
func (r reason) rival() literal        { return literal(-2 - r) }

// clauses holds each clause in one arena as its length, its glue and its
// literals. The first two literals are watched.
type clauses struct {
	arena   []literal
	watches [][]watch // by literal, the clauses to visit when it fails
	learnt  []reason
	rounds  int // how often clauses have been forgotten
}

const clauseHeader = 2

type watch struct {
	clause  reason
	blocker literal // another of its literals; if that holds, so does the clause
}

func (c *clauses) literals(at reason) []literal {
	return c.arena[at+clauseHeader:][:c.arena[at]]
}

// glue is the number of levels that a learnt clause spanned, and 0 for others.
func (c *clauses) glue(at reason) int { return int(c.arena[at+1]) }

func (c *clauses) addClause(literals []literal, glue int) reason {
	at := reason(len(c.arena))
	c.arena = append(append(c.arena, literal(len(literals)), literal(glue)), literals...)
	c.watches[literals[0]] = append(c.watches[literals[0]], watch{at, literals[1]})
	c.watches[literals[1]] = append(c.watches[literals[1]], watch{at, literals[0]})
	if glue > 0 {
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
			clause := s.literals(w.clause)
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
	old, learnt := clauses{arena: slices.Clone(s.arena)}, s.learnt
	firstLearnt := slices.Min(learnt)
	s.arena, s.learnt = s.arena[:firstLearnt], nil
	for l, watches := range s.watches {
		s.watches[l] = slices.DeleteFunc(watches, func(w watch) bool { return w.clause >= firstLearnt })
	}
	slices.SortFunc(learnt, func(a, b reason) int { return cmp.Or(old.glue(a)-old.glue(b), int(b-a)) })
	moved := map[int32]reason{} // the new reasons of the literals on the trail
	for rank, at := range learnt {
		clause := old.literals(at)
		isReason := s.value[clause[0]] == holds && s.reason[clause[0].option()] == at
		if isReason {
			moved[clause[0].option()] = s.addClause(clause, old.glue(at))
		} else if rank < len(learnt)/2 {
			s.addClause(clause, old.glue(at))
		}
	}
	for option, at := range moved {
		s.reason[option] = at
	}
}
