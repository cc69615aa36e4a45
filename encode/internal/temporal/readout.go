package temporal

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A readout is a point's value in binary, which a search never looks at.
type readout struct {
	point Point
	bits  []sat.Lit // the lowest first
}

// ReadOut makes some bits, the lowest first, spell the value of a point. Every
// other point must be pinned to one value by the literals of its marks and arcs.
func (n *Network) ReadOut(p Point, bits []sat.Lit) { n.readouts = append(n.readouts, readout{p, bits}) }

// schedule returns the bounds under a model, and whether they can be met.
func (n *Network) schedule(m sat.Model) (_ bounds, ok bool) {
	b := newBounds(n)
	for _, cond := range n.conds {
		if m.Holds(cond) && !b.enforce(cond) {
			return b, false
		}
	}
	return b, true
}

// repair puts each point that is read out at its earliest.
func (n *Network) repair(m sat.Model) {
	if b, ok := n.schedule(m); ok {
		for _, r := range n.readouts {
			for i, bit := range r.bits {
				m[bit.Var()-1] = b.lower[r.point.node()]>>i&1 == 1
			}
		}
	}
}

// cuts returns a clause against each arc that the values in m break.
func (n *Network) cuts(m sat.Model) (cuts [][]sat.Lit) {
	b, ok := n.schedule(m)
	if !ok {
		return [][]sat.Lit{b.clause}
	}
	value := slices.Clone(b.lower)
	reasons := map[node][]sat.Lit{} // false literals, one of which it takes to lower a node
	for _, r := range n.readouts {
		x, ones, zeros := 0, []sat.Lit{}, []sat.Lit{}
		for i, bit := range r.bits {
			if m.Holds(bit) {
				x, ones = x|1<<i, append(ones, -bit)
			} else {
				zeros = append(zeros, bit)
			}
		}
		at := r.point.node()
		value[at], value[at.negated()] = x, -x
		reasons[at], reasons[at.negated()] = ones, zeros
	}
	for _, a := range slices.Concat(b.inForce...) {
		if value[a.from]+a.gap <= value[a.to] {
			continue
		}
		b.clause = nil
		b.blame(a.cond)
		for _, end := range [...]node{a.from, a.to.negated()} {
			if reason, isRead := reasons[end]; isRead {
				b.clause = append(b.clause, reason...)
			} else {
				b.explain(end, value[end])
			}
		}
		cuts = append(cuts, b.clause)
	}
	return cuts
}
