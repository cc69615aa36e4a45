package encode

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// nodesPerAssignment is how much of a walk each literal that the solver assigns pays for.
const nodesPerAssignment = 4

func (g *subgraph) lazy() sat.Lazy {
	return sat.Lazy{Watch: slices.Concat(g.nodes, g.used()), Propagator: func() sat.Propagator {
		c := &connector{subgraph: g, visits: make([]visit, len(g.nodes)), side: newNodeSet(len(g.nodes))}
		return c.propagate
	}}
}

// A connector keeps a subgraph connected during a search. It walks all that is not
// yet false, depth first from one true node. What it does not reach is false, and a
// cut vertex or a bridge with a true node behind it is true (Tarjan 1972).
type connector struct {
	*subgraph
	now    *sat.Partial
	credit int // in nodes that may be walked

	anchor  int
	visits  []visit // by node
	reached int32
	side    nodeSet // of the cut being made
	clauses [][]sat.Lit
	effort  int // spent on those clauses, in nodes
}

// A visit is what the walk found out about a node, and the tree below it.
type visit struct {
	order, low int32 // from 1; low is the least order that the tree has an edge to
	witness    int   // the tree's node that has been true for longest, or none
}

const none = -1

// propagate walks the graph only as often as the solver's own work pays for, since
// a cut that comes late is as good a clause. A walk that finds something is free.
func (c *connector) propagate(now *sat.Partial) [][]sat.Lit {
	c.credit += nodesPerAssignment * (len(now.Trail) - now.Kept)
	if c.credit < len(c.nodes) && !now.Thorough {
		return nil
	}
	c.now, c.clauses, c.effort = now, c.clauses[:0], 0
	c.walk()
	if len(c.clauses) == 0 {
		c.credit = 0
	}
	return c.clauses
}

func (c *connector) walk() {
	c.anchor = none
	for node, is := range c.nodes {
		if c.now.Holds(is) {
			c.anchor = c.elder(c.anchor, node)
		}
	}
	if c.anchor == none {
		return
	}
	clear(c.visits)
	c.reached = 0
	c.descend(c.anchor, none)
	c.cutOffUnreached()
}

// elder returns whichever of two true nodes became true first. Either may be none.
func (c *connector) elder(a, b int) int {
	if a == none || b != none && c.now.Since(c.nodes[b]) < c.now.Since(c.nodes[a]) {
		return b
	}
	return a
}

func (c *connector) descend(node, arrivedBy int) {
	c.reached++
	v := &c.visits[node]
	*v = visit{c.reached, c.reached, none}
	if c.now.Holds(c.nodes[node]) {
		v.witness = node
	}
	for _, i := range c.at[node] {
		e := &c.edges[i]
		next := e.other(node)
		if i == arrivedBy || c.now.Holds(-e.Used) {
			continue
		}
		below := &c.visits[next]
		if below.order != 0 {
			v.low = min(v.low, below.order)
			continue
		}
		if c.now.Holds(-c.nodes[next]) {
			continue
		}
		c.descend(next, i)
		v.low, v.witness = min(v.low, below.low), c.elder(v.witness, below.witness)
		switch size := int(c.reached-below.order) + 1; {
		case below.witness == none:
		case below.low > v.order && c.now.Open(e.Used):
			c.separate(below.witness, size, e.Used)
		case below.low >= v.order && c.now.Open(c.nodes[node]):
			c.separate(below.witness, size, c.nodes[node])
		}
	}
}

// separate adds the clause that opens the only gate between the anchor and a true
// node, which has so many nodes on its side.
func (c *connector) separate(node, size int, gate sat.Lit) {
	if c.effort > len(c.nodes) {
		return
	}
	start := node
	if 2*size > len(c.nodes) {
		start = c.anchor
	}
	c.fill(start, gate)
	c.clauses = append(c.clauses, append(c.exits(gate), -c.nodes[node], -c.nodes[c.anchor]))
}

// cutOffUnreached adds clauses that make the nodes beyond the walk false. Where one
// is already true, that conflict is all that matters.
func (c *connector) cutOffUnreached() {
	var conflicts [][]sat.Lit
	for node, is := range c.nodes {
		if c.visits[node].order != 0 || c.now.Holds(-is) {
			continue
		}
		c.fill(node, sat.False)
		part, witness := slices.Clone(c.side.members), none
		for _, member := range part {
			c.visits[member].order = none
			if c.now.Holds(c.nodes[member]) {
				witness = c.elder(witness, member)
			}
		}
		if len(part) > int(c.reached) {
			c.fill(c.anchor, sat.False)
		}
		cut := slices.Clip(append(c.exits(sat.False), -c.nodes[c.anchor]))
		if witness != none {
			conflicts = append(conflicts, append(cut, -c.nodes[witness]))
			continue
		}
		for _, member := range part[:min(len(part), 1+len(c.nodes)/len(cut))] {
			c.clauses = append(c.clauses, append(cut, -c.nodes[member]))
		}
	}
	if conflicts != nil {
		c.clauses = conflicts
	}
}

// blocker returns the literal that bars an edge to a node, if that is false or is
// the gate. Otherwise it returns 0.
func (c *connector) blocker(used sat.Lit, to int, gate sat.Lit) sat.Lit {
	for _, l := range [...]sat.Lit{used, c.nodes[to]} {
		if l == gate || c.now.Holds(-l) {
			return l
		}
	}
	return 0
}

// fill makes the side all that can be reached from start without passing the gate.
func (c *connector) fill(start int, gate sat.Lit) {
	c.side.reset(start)
	for i := 0; i < len(c.side.members); i++ {
		node := c.side.members[i]
		for _, e := range c.at[node] {
			if next := c.edges[e].other(node); !c.side.has(next) && c.blocker(c.edges[e].Used, next, gate) == 0 {
				c.side.add(next)
			}
		}
	}
	c.effort += len(c.side.members)
}

// exits returns the literals that bar the ways out of the side. A false node that
// the side surrounds leads nowhere.
func (c *connector) exits(gate sat.Lit) (exits []sat.Lit) {
	for used, to := range c.leaving(&c.side) {
		if !c.isHole(to) {
			exits = append(exits, c.blocker(used, to, gate))
		}
	}
	return exits
}

func (c *connector) isHole(node int) bool {
	leadsOut := func(e int) bool { return !c.side.has(c.edges[e].other(node)) }
	return c.now.Holds(-c.nodes[node]) && !slices.ContainsFunc(c.at[node], leadsOut)
}
