package components

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A propagator does unit propagation by occurrence lists, which splitting needs anyway.
type propagator struct {
	clauses [][]sat.Lit
	occurs  [][]int32 // by the index of a literal
	value   []int8    // likewise: 1, -1, or 0 while it is open
	trail   []sat.Lit
	steps   int // clauses looked at since the meter was last told
}

func index(l sat.Lit) int { return 2*l.Var() + int(uint32(l)>>31) }

func newPropagator(f *sat.Formula) propagator {
	p := propagator{occurs: make([][]int32, 2*f.Vars+2), value: make([]int8, 2*f.Vars+2)}
	for clause := range f.Clauses() {
		clause = slices.Compact(slices.Sorted(slices.Values(clause)))
		for _, l := range clause {
			p.occurs[index(l)] = append(p.occurs[index(l)], int32(len(p.clauses)))
		}
		p.clauses = append(p.clauses, clause)
	}
	return p
}

func (p *propagator) isOpen(l sat.Lit) bool { return p.value[index(l)] == 0 }

// openLiterals returns how many literals of a clause are open, and one of them.
// For a satisfied clause that is 0 and [sat.True].
func (p *propagator) openLiterals(id int32) (open int, one sat.Lit) {
	for _, l := range p.clauses[id] {
		switch p.value[index(l)] {
		case 1:
			return 0, sat.True
		case 0:
			open, one = open+1, l
		}
	}
	return open, one
}

// assume makes l true with all that follows, and reports false at a conflict.
func (p *propagator) assume(l sat.Lit) bool {
	if !p.isOpen(l) {
		return p.value[index(l)] > 0
	}
	next := len(p.trail)
	for p.assign(l); next < len(p.trail); next++ {
		weakened := p.occurs[index(p.trail[next].Not())]
		p.steps += len(weakened)
		for _, id := range weakened {
			switch open, one := p.openLiterals(id); {
			case open == 1:
				p.assign(one)
			case open == 0 && one != sat.True:
				return false
			}
		}
	}
	return true
}

func (p *propagator) assign(l sat.Lit) {
	p.value[index(l)], p.value[index(l.Not())] = 1, -1
	p.trail = append(p.trail, l)
}

func (p *propagator) undo(to int) {
	for _, l := range p.trail[to:] {
		p.value[index(l)], p.value[index(l.Not())] = 0, 0
	}
	p.trail = p.trail[:to]
}
