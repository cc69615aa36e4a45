// Package temporal decides a network of difference constraints, y ≥ x + gap, each
// under a literal. This is difference logic: the solver branches on the literals,
// and the times follow from longest paths. They take no variable for each value, so
// a long horizon costs no more than a short one.
package temporal

import (
	"cmp"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A Point is a time from 0 to its span.
type Point int32

// Origin is the point that is always 0.
const Origin Point = 0

// A node is a point or its negation. A lower bound on the one is an upper bound
// on the other, so the same code serves both.
type node int32

func (p Point) node() node { return node(2 * p) }

func (n node) point() Point { return Point(n / 2) }

func (n node) negated() node { return n ^ 1 }

// An arc says that to ≥ from + gap if cond is true.
type arc struct {
	from, to node
	gap      int
	cond     sat.Lit
}

// A mark is a literal that is true exactly when a node is at least some value.
type mark struct {
	value int
	lit   sat.Lit
}

// A Network is filled in, then sealed, and from then on only read.
type Network struct {
	floor     []int    // by node: its least value
	marks     [][]mark // by node, rising once sealed
	leaving   [][]arc  // by node: the arcs under a literal, other than marks
	under     arcsByLiteral
	conds     []sat.Lit // those with any arcs under them
	resources []Resource
	users     [][]int // by point: the resources on which it starts a task
	readouts  []readout
}

// New returns a network of the origin alone.
func New() *Network {
	n := new(Network)
	n.NewPoint(0)
	return n
}

// NewPoint adds a point.
func (n *Network) NewPoint(span int) Point {
	n.floor = append(n.floor, 0, -span)
	n.marks, n.leaving, n.users = append(n.marks, nil, nil), append(n.leaving, nil, nil), append(n.users, nil)
	return Point(len(n.users) - 1)
}

// Require adds the constraint that y ≥ x + gap if cond is true.
func (n *Network) Require(cond sat.Lit, x, y Point, gap int) {
	if a := (arc{x.node(), y.node(), gap, cond}); cond != sat.False {
		n.add(a, a.mirrored())
		if cond != sat.True {
			n.leaving[a.from] = append(n.leaving[a.from], a)
			n.leaving[a.to.negated()] = append(n.leaving[a.to.negated()], a.mirrored())
		}
	}
}

// Mark makes l true exactly when x ≥ value. The formula must say that each mark
// of a point implies the next lower.
func (n *Network) Mark(l sat.Lit, x Point, value int) {
	for _, a := range [...]arc{{Origin.node(), x.node(), value, l}, {Origin.node(), x.node().negated(), 1 - value, -l}} {
		if a.cond != sat.False {
			n.add(a)
			n.marks[a.to] = append(n.marks[a.to], mark{a.gap, a.cond})
		}
	}
}

// add takes arcs under one literal.
func (n *Network) add(arcs ...arc) {
	cond := arcs[0].cond
	at := place(cond)
	for len(n.under) <= at {
		n.under = append(n.under, nil)
	}
	if n.under[at] == nil {
		n.conds = append(n.conds, cond)
	}
	n.under[at] = append(n.under[at], arcs...)
}

type arcsByLiteral [][]arc

func place(cond sat.Lit) int {
	switch {
	case cond == sat.True:
		return 0
	case cond < 0:
		return 2*cond.Var() - 1
	}
	return 2 * cond.Var()
}

func (arcs arcsByLiteral) of(cond sat.Lit) []arc {
	if at := place(cond); at < len(arcs) {
		return arcs[at]
	}
	return nil
}

func (a arc) mirrored() arc { return arc{a.to.negated(), a.from.negated(), a.gap, a.cond} }

// Seal ends the filling in, and returns the network as a constraint of a formula.
func (n *Network) Seal() sat.Lazy {
	for _, marks := range n.marks {
		slices.SortFunc(marks, func(p, q mark) int { return cmp.Compare(p.value, q.value) })
	}
	return sat.Lazy{Cuts: n.cuts, Repair: n.repair, Near: n.near, Propagator: n.newPropagator, Watch: n.conds, Transient: true}
}
