package gophersat

import (
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
)

// A simplifier holds a search's own clauses, not the learned ones, in lists of
// where each literal occurs. Its facts go straight onto the search's trail.
type simplifier struct {
	*search
	effort *budget.Meter

	pool    []lit
	entries []entry
	occurs  [][]ref // by literal; may still list clauses that are gone
	counts  []int32 // by literal: its clauses that are not gone
	touched []bool  // by variable: whether its clauses changed since it was last tried
	unused  []ref   // clauses that are still to be tried for subsuming others
	applied int     // how many of the trail's facts the clauses reflect

	resolvents clauseList
}

// A ref is an index into a simplifier's entries.
type ref int32

type entry struct {
	start, size uint32 // in the pool; the size is 0 once the clause is gone
	signature   uint64 // a bit for each variable, modulo 64
}

// A clauseList holds clauses end to end, each followed by noLit.
type clauseList []lit

func (list *clauseList) add(lits ...lit) { *list = append(append(*list, lits...), noLit) }

func (list clauseList) all(yield func([]lit) bool) {
	for len(list) > 0 {
		end := slices.Index(list, noLit)
		if !yield(list[:end]) {
			return
		}
		list = list[end+1:]
	}
}

// index lists the occurrences in clauses, which it takes over.
func (p *simplifier) index(clauses clauseList) {
	p.counts, p.occurs = make([]int32, 2*p.Vars()), make([][]ref, 2*p.Vars())
	p.touched = make([]bool, p.Vars())
	total := 0
	for _, l := range clauses {
		if l != noLit {
			p.counts[l]++
			total++
		}
	}
	room := make([]ref, total)
	for l, count := range p.counts {
		p.occurs[l], room = room[:0:count], room[count:]
	}
	clear(p.counts)
	p.pool, p.entries = clauses[:0], make([]entry, 0, (len(clauses)-total)*3/2)
	for lits := range clauses.all {
		p.insert(lits)
	}
}

func (p *simplifier) litsOf(c ref) []lit {
	e := p.entries[c]
	return p.pool[e.start : e.start+e.size]
}

// clausesWith returns the clauses that have l now.
func (p *simplifier) clausesWith(l lit) []ref {
	if len(p.occurs[l]) != int(p.counts[l]) {
		p.occurs[l] = slices.DeleteFunc(p.occurs[l], func(c ref) bool { return p.entries[c].size == 0 })
	}
	return p.occurs[l]
}

func signature(lits []lit) (bits uint64) {
	for _, l := range lits {
		bits |= 1 << (l.variable() % 64)
	}
	return bits
}

func (p *simplifier) insert(lits []lit) {
	if len(lits) < 2 {
		p.store(lits)
		return
	}
	c := ref(len(p.entries))
	p.entries = append(p.entries, entry{uint32(len(p.pool)), uint32(len(lits)), signature(lits)})
	for _, l := range lits {
		p.occurs[l] = append(p.occurs[l], c)
		p.counts[l]++
		p.touched[l.variable()] = true
	}
	p.pool, p.unused = append(p.pool, lits...), append(p.unused, c)
}

func (p *simplifier) remove(c ref) {
	for _, l := range p.litsOf(c) {
		p.counts[l]--
		p.touched[l.variable()] = true
	}
	p.entries[c].size = 0
}

// strengthen replaces c by a copy without the literal.
func (p *simplifier) strengthen(c ref, without lit) {
	p.scratch = slices.DeleteFunc(append(p.scratch[:0], p.litsOf(c)...), func(l lit) bool { return l == without })
	p.proof.add(p.scratch...)
	p.remove(c)
	p.insert(p.scratch)
}

// applyFacts is unit propagation on the occurrence lists.
func (p *simplifier) applyFacts() {
	for ; p.applied < len(p.trail) && !p.refuted; p.applied++ {
		fact := p.trail[p.applied]
		for _, c := range p.clausesWith(fact) {
			p.remove(c)
		}
		for _, c := range p.clausesWith(fact.not()) {
			p.strengthen(c, fact.not())
		}
	}
}

// markSigns marks the variable of each literal with its sign.
func (s *search) markSigns(lits []lit) {
	for _, l := range lits {
		s.marks[l.variable()] = mark(l.sign())
	}
}

// agreement is 1 if markSigns has marked l, -1 if its negation, and otherwise 0.
func (s *search) agreement(l lit) int { return int(s.marks[l.variable()]) * l.sign() }
