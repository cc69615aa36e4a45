package bdd

import (
	"context"
	"iter"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat"
)

// A graph says which variables share which constraints. Once ctx is cancelled,
// work on it stops short and its results mean nothing.
type graph struct {
	meter    *budget.Meter
	members  [][]int32 // the variables of each constraint
	memberOf [][]int32 // the constraints of each variable

	walks                   int32
	varSeen, constraintSeen []int32 // the last walk to reach each
}

// A part is a set of constraints that shares no variable with the others.
type part struct{ vars, constraints []int32 }

func newGraph(ctx context.Context, f *sat.Formula) *graph {
	g := &graph{meter: budget.Until(ctx), memberOf: make([][]int32, f.Vars+1)}
	for clause := range f.Clauses() {
		if !g.meter.Spend(1) {
			break
		}
		g.add(sat.Tally(clause...).Terms)
	}
	for _, c := range f.Linears {
		g.add(c.Terms)
	}
	g.varSeen, g.constraintSeen = make([]int32, f.Vars+1), make([]int32, len(g.members))
	return g
}

// each yields the variables or constraints in list, for as long as work goes on.
func (g *graph) each(list []int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, item := range list {
			if !g.meter.Spend(1) || !yield(item) {
				return
			}
		}
	}
}

func (g *graph) add(terms []sat.Term) {
	vars := make([]int32, len(terms))
	for i, t := range terms {
		v := t.Lit.Var()
		vars[i], g.memberOf[v] = int32(v), append(g.memberOf[v], int32(len(g.members)))
	}
	g.members = append(g.members, vars)
}

// walk goes breadth first from some variables, and returns their part in the order
// in which it was reached. If set, reached hears of each step to a new variable.
func (g *graph) walk(start []int32, reached func(v, from int32)) part {
	g.walks++
	p := part{vars: slices.Clone(start)}
	for _, v := range start {
		g.varSeen[v] = g.walks
	}
	for head := 0; head < len(p.vars); head++ {
		for c := range g.each(g.memberOf[p.vars[head]]) {
			if g.constraintSeen[c] == g.walks {
				continue
			}
			g.constraintSeen[c], p.constraints = g.walks, append(p.constraints, c)
			for _, v := range g.members[c] {
				if g.varSeen[v] == g.walks {
					continue
				}
				g.varSeen[v], p.vars = g.walks, append(p.vars, v)
				if reached != nil {
					reached(v, p.vars[head])
				}
			}
		}
	}
	return p
}

func (g *graph) usedVars() (used int) {
	for _, constraints := range g.memberOf {
		used += min(len(constraints), 1)
	}
	return used
}
