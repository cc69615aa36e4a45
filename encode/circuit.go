package encode

import (
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// An Edge joins the nodes A and B, numbered from 0, if Used is true. It has no direction.
type Edge struct {
	A, B int
	Used sat.Lit
}

// Circuit requires that the used edges form one cycle through all the nodes.
//
// Every node gets two edges, which leaves a set of cycles. A complete formula
// then numbers the nodes in binary along the way, in about 4·log₂(nodes)
// clauses an edge. A live solver instead has a model's cycles merged, and is
// given a cut against each, as by Dantzig, Fulkerson and Johnson.
func (b *Builder) Circuit(nodes int, edges []Edge) {
	b.checkEdges(nodes, edges)
	b.circuit(newGraph(nodes, slices.Clone(edges), len(edges)))
}

// Path requires that the used edges form one path through all the nodes, of
// which there are as many as first and last have literals. Those are true just
// for the node where the path begins and the one where it ends.
func (b *Builder) Path(edges []Edge, first, last []sat.Lit) {
	nodes := len(first)
	if len(last) != nodes {
		b.Failf("a path has %d nodes to begin at but %d to end at", nodes, len(last))
	}
	b.checkEdges(nodes, edges)
	// Two more nodes close the path into a circuit.
	source, sink := nodes, nodes+1
	closed := append(slices.Clone(edges), Edge{source, sink, sat.True})
	for node := range nodes {
		closed = append(closed, Edge{source, node, first[node]}, Edge{node, sink, last[node]})
	}
	b.circuit(newGraph(nodes+2, closed, len(edges)))
}

func (b *Builder) checkEdges(nodes int, edges []Edge) {
	if nodes < 0 {
		b.Failf("a graph cannot have %d nodes", nodes)
	}
	b.afford(nodes)
	for _, e := range edges {
		if min(e.A, e.B) < 0 || max(e.A, e.B) >= nodes {
			b.Failf("the edge from %d to %d is not between two of the %d nodes", e.A, e.B, nodes)
		}
	}
}

func (b *Builder) circuit(g *graph) {
	for _, touching := range g.at {
		degree := sat.Sum{Terms: make([]sat.Term, 0, len(touching))}
		for _, e := range touching {
			degree.Add(1, g.edges[e].Used)
		}
		b.Exactly(degree, 2)
	}
	b.Lazily(func() { b.connected(g) }, sat.Lazy{Cuts: g.cuts, Repair: g.merge})
}

// connected rules out every cycle that misses node 0. It directs the edges and
// has each lead to the next number, which wraps round only after a whole circuit.
func (b *Builder) connected(g *graph) {
	nodes := len(g.at)
	number, next := make([][]sat.Lit, nodes), make([][]sat.Lit, nodes)
	for node := range nodes {
		number[node] = slices.Repeat([]sat.Lit{sat.False}, bits.Len(uint(nodes-1)))
		if node > 0 {
			number[node] = b.Bools(len(number[node]))
		}
		next[node] = b.increment(number[node])
	}
	out, in := make([][]sat.Lit, nodes), make([][]sat.Lit, nodes)
	arc := func(from, to int) sat.Lit {
		taken := b.Bool()
		out[from], in[to] = append(out[from], taken), append(in[to], taken)
		for i, digit := range number[to] {
			if to > 0 {
				b.Clause(-taken, -next[from][i], digit)
				b.Clause(-taken, next[from][i], -digit)
			}
		}
		return taken
	}
	for _, e := range g.edges {
		forth, back := arc(e.A, e.B), arc(e.B, e.A)
		b.Clause(-e.Used, forth, back)
		b.Implies(forth, e.Used)
		b.Implies(back, e.Used)
		b.Clause(-forth, -back)
	}
	for node := range nodes {
		b.ExactlyOne(out[node]...)
		b.ExactlyOne(in[node]...)
	}
}

// increment returns the binary digits, lowest first, of one more than number, wrapping round.
func (b *Builder) increment(number []sat.Lit) []sat.Lit {
	sum, carry := make([]sat.Lit, len(number)), sat.True
	for i, digit := range number {
		sum[i] = b.Xor(digit, carry)
		if i+1 < len(number) {
			carry = b.And(digit, carry)
		}
	}
	return sum
}
