package temporal

import (
	"sort"

	"github.com/cluesat/cluesat/sat"
)

// A propagator follows one solver's trail. It refutes the literals whose arcs no
// longer fit between the bounds, and gives the paths behind those as reasons.
type propagator struct {
	bounds
	read  int // how much of the trail is in force
	calls []call

	call    int   // how many there have been
	visited []int // by node: the last call that looked at its arcs
	checked []int // by resource, likewise
	windows []window
	reasons [][]sat.Lit
}

// A call is how things stood before one.
type call struct {
	read int
	moment
}

func (n *Network) newPropagator() sat.Propagator {
	p := &propagator{bounds: newBounds(n), visited: make([]int, len(n.floor)), checked: make([]int, len(n.resources))}
	if !p.enforce(sat.True) {
		return func(*sat.Partial) [][]sat.Lit { return [][]sat.Lit{nil} }
	}
	return p.propagate
}

func (p *propagator) propagate(partial *sat.Partial) [][]sat.Lit {
	for p.read > partial.Kept {
		p.takeBack()
	}
	p.call++
	p.calls, p.reasons = append(p.calls, call{p.read, p.now()}), p.reasons[:0]
	if !p.advance(partial) {
		p.takeBack()
		p.reasons = p.reasons[:0]
		p.keepReason()
	}
	return p.reasons
}

func (p *propagator) takeBack() {
	last := p.calls[len(p.calls)-1]
	p.read, p.calls = last.read, p.calls[:len(p.calls)-1]
	p.undo(last.moment)
}

// advance takes in the new literals. On a conflict it returns false, and clause says why.
func (p *propagator) advance(partial *sat.Partial) bool {
	old, fromScratch := len(p.raises), p.read == 0
	for ; p.read < len(partial.Trail); p.read++ {
		if !p.enforce(partial.Trail[p.read]) {
			return false
		}
	}
	for n := 0; fromScratch && n < len(p.lower); n++ {
		if !p.visit(node(n), partial) {
			return false
		}
	}
	for _, r := range p.raises[old:] {
		if !p.visit(r.to, partial) {
			return false
		}
	}
	return true
}

// visit draws the consequences of a node's bound, unless this call has done so.
func (p *propagator) visit(n node, partial *sat.Partial) bool {
	if p.visited[n] == p.call {
		return true
	}
	p.visited[n] = p.call
	for _, a := range p.leaving[n] {
		if p.lower[n]+a.gap > p.upper(a.to) && !partial.Holds(-a.cond) {
			p.explainExcess(a)
			p.keepReason()
		}
	}
	marks := p.marks[n]
	passed := sort.Search(len(marks), func(i int) bool { return marks[i].value > p.lower[n] })
	if passed > 0 && !partial.Holds(marks[passed-1].lit) {
		p.clause = append(p.clause[:0], marks[passed-1].lit)
		p.explain(n, marks[passed-1].value)
		p.keepReason()
	}
	for _, r := range p.users[n.point()] {
		if p.checked[r] != p.call && p.overloaded(p.resources[r], partial.Holds) {
			return false
		}
		p.checked[r] = p.call
	}
	return true
}

// keepReason adds clause to the reasons, in the space of an earlier call's if there is any.
func (p *propagator) keepReason() {
	if len(p.reasons) == cap(p.reasons) {
		p.reasons = append(p.reasons, nil)[:len(p.reasons)]
	}
	p.reasons = p.reasons[:len(p.reasons)+1]
	last := &p.reasons[len(p.reasons)-1]
	*last = append((*last)[:0], p.clause...)
}
