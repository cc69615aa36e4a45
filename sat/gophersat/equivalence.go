package gophersat

import "math"

// equivalences finds the literals that imply each other through binary clauses:
// the strongly connected components of the implication graph, by Tarjan's method.
type equivalences struct {
	*search
	leader  []lit   // by literal: the one to stand for it
	low     []int32 // by literal: the earliest visit that it reaches; 0 before its own
	visits  int32
	pending []lit // visited, but in no component yet
}

const inComponent = math.MaxInt32

// substituteEquivalents retires every literal that has an equivalent, and returns
// for each literal the one that stands for it.
func (s *search) substituteEquivalents() []lit {
	e := equivalences{search: s, leader: make([]lit, 2*s.Vars()), low: make([]int32, 2*s.Vars())}
	for l := range e.leader {
		e.leader[l] = lit(l)
	}
	for v, binding := range s.binding {
		if l := literal(v, true); binding == 0 && e.low[l] == 0 {
			e.visit(l)
		}
	}
	return e.leader
}

func (e *equivalences) visit(l lit) {
	e.visits++
	own, start := e.visits, len(e.pending)
	e.low[l], e.pending = own, append(e.pending, l)
	for _, w := range e.binary[l] {
		if e.binding[w.blocker.variable()] != 0 {
			continue
		}
		if e.low[w.blocker] == 0 {
			e.visit(w.blocker)
		}
		e.low[l] = min(e.low[l], e.low[w.blocker])
	}
	if e.low[l] == own {
		e.merge(e.pending[start:])
		e.pending = e.pending[:start]
	}
}

// merge lets one literal of a component lead those that are not frozen. Their
// negations make up another component, which then finds them retired.
func (e *equivalences) merge(component []lit) {
	leader := component[0]
	for _, l := range component {
		e.low[l] = inComponent
		if e.leads(l, leader) {
			leader = l
		}
	}
	for _, l := range component {
		switch v := l.variable(); {
		case l == leader.not():
			e.proof.add(l)
			e.refuted = true
		case l != leader && e.standing[v] == active:
			e.leader[l], e.leader[l.not()] = leader, leader.not()
			e.removed.add(l, leader.not())
			e.removed.add(l.not(), leader)
			e.retire(v)
		}
	}
}

// leads prefers frozen variables, and then the earlier.
func (e *equivalences) leads(a, b lit) bool {
	if first, second := e.standing[a.variable()] == frozen, e.standing[b.variable()] == frozen; first != second {
		return first
	}
	return a < b
}
