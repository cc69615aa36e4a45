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
	raising := map[node][]sat.Term{} // the true literals that a node's value is made of, the lightest first
	for _, r := range n.readouts {
		var ones, zeros []sat.Term
		for i, bit := range r.bits {
			if m.Holds(bit) {
				ones = append(ones, sat.Term{Weight: 1 << i, Lit: bit})
			} else {
				zeros = append(zeros, sat.Term{Weight: 1 << i, Lit: -bit})
			}
		}
		at, x := r.point.node(), sat.Sum{Terms: ones}.Value(m)
		value[at], value[at.negated()] = x, -x
		raising[at], raising[at.negated()] = ones, zeros
	}
	for _, a := range slices.Concat(b.inForce...) {
		spare := value[a.from] + a.gap - value[a.to] - 1
		if spare < 0 {
			continue
		}
		b.clause = nil
		b.blame(a.cond)
		for _, end := range [...]node{a.from, a.to.negated()} {
			if terms, isRead := raising[end]; isRead {
				spare = b.blameBits(terms, spare)
			} else {
				b.explain(end, value[end])
			}
		}
		cuts = append(cuts, b.clause)
	}
	return cuts
}

// blameBits leaves out as many of the low bits as can be spared, or it would take a
// cut for nearly every value. It returns what is still to spare.
func (b *bounds) blameBits(terms []sat.Term, spare int) int {
	for _, t := range terms {
		if t.Weight <= spare {
			spare -= t.Weight
		} else {
			b.blame(t.Lit)
		}
	}
	return spare
}
