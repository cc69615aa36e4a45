package gophersat

import "math"

// equivalences finds the literals that imply each other through binary clauses:
// the strongly connected components of the implication graph, by Tarjan's method.
type equivalences struct {
	*search
	leader  []lit   // by literal: the one to stand for it
	low     []int32 // by literal: the earliest visit that it reaches; 0 before its own
	visits  int32
	path    []visit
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
			e.explore(l)
		}
	}
	return e.leader
}

// A visit is a literal on the path of the depth-first search, which can be too long
// for recursion.
type visit struct {
	lit     lit
	number  int32
	start   int       // its place among the pending
	implied []watcher // still to be followed
}

func (e *equivalences) enter(l lit) {
	e.visits++
	e.path = append(e.path, visit{l, e.visits, len(e.pending), e.binary[l]})
	e.low[l], e.pending = e.visits, append(e.pending, l)
}

func (e *equivalences) explore(from lit) {
	e.enter(from)
	for len(e.path) > 0 {
		at := &e.path[len(e.path)-1]
		if len(at.implied) == 0 {
			e.leave(*at)
			continue
		}
		switch next := at.implied[0].blocker; {
		case e.binding[next.variable()] != 0:
			at.implied = at.implied[1:]
		case e.low[next] == 0:
			e.enter(next)
		default:
			e.low[at.lit], at.implied = min(e.low[at.lit], e.low[next]), at.implied[1:]
		}
	}
}

func (e *equivalences) leave(v visit) {
	e.path = e.path[:len(e.path)-1]
	if e.low[v.lit] == v.number {
		e.merge(e.pending[v.start:])
		e.pending = e.pending[:v.start]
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
