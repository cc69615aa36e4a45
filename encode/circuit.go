package encode

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Circuit requires that the used edges form one cycle through all the nodes.
//
// Every node gets two edges, which leaves a set of cycles. A complete formula
// then forbids each short cycle if there are few, and otherwise numbers the nodes
// along the way, in 34 clauses an edge for up to 210 nodes and 82 for up to
// 30,030. A live solver instead has a model's cycles merged, and is given a cut
// against each, as by Dantzig, Fulkerson and Johnson.
func (b *Builder) Circuit(nodes int, edges []Edge) {
	b.checkEdges(nodes, edges)
	b.circuit(&tour{newGraph(nodes, slices.Clone(edges)), len(edges)})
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
	b.circuit(&tour{newGraph(nodes+2, closed), len(edges)})
}

func (b *Builder) circuit(g *tour) {
	for _, touching := range g.at {
		degree := sat.Sum{Terms: make([]sat.Term, 0, len(touching))}
		for _, e := range touching {
			degree.Add(1, g.edges[e].Used)
		}
		b.Exactly(degree, 2)
	}
	b.Lazily(func() { b.oneCycle(g) }, sat.Lazy{Cuts: g.cuts, Repair: g.merge})
}

// oneCycle leaves only one cycle. Where it can, it takes no more variables,
// which is all that a decision diagram can bear.
func (b *Builder) oneCycle(g *tour) {
	clauses, few := g.subtours()
	if !few {
		b.number(g)
		return
	}
	for _, clause := range clauses {
		b.Clause(clause...)
	}
}

// number rules out every cycle that misses node 0. It directs the edges and
// numbers the nodes along them. A number is kept as its remainders by a few
// primes, as in Heule's Chinese remainder encoding, where one step is enough to
// propagate and a short cycle soon contradicts a small prime.
func (b *Builder) number(g *tour) {
	nodes := len(g.at)
	primes := primesCovering(nodes)
	perArc := 0
	for _, prime := range primes {
		perArc += 3 * prime
	}
	b.Afford(2 * len(g.edges) * perArc)
	b.f.Grow(2 * len(g.edges) * (perArc + perArc/10))
	remainders := make([][][]sat.Lit, nodes) // by node, prime and value
	for node := range remainders {
		for _, prime := range primes {
			is := b.Bools(prime)
			if b.ExactlyOne(is...); node == 0 {
				b.Clause(is[0])
			}
			remainders[node] = append(remainders[node], is)
		}
	}
	// The arcs get the last variables, which CaDiCaL and its kin branch on first.
	for _, arc := range b.direct(g) {
		for i, prime := range primes {
			from, to := remainders[arc.A][i], remainders[arc.B][i]
			step := 1
			if arc.B == 0 {
				step = prime - (nodes-1)%prime // from the last number back to 0
			}
			for r := range prime {
				b.Clause(-arc.Used, -from[r], to[(r+step)%prime])
			}
		}
	}
}

// direct gives each used edge a direction, so that one enters and one leaves
// each node. It returns both directions of every edge, leading from A to B.
func (b *Builder) direct(g *tour) (arcs []Edge) {
	for _, e := range g.edges {
		forth, back := b.Bool(), b.Bool()
		b.Clause(-e.Used, forth, back)
		b.Implies(forth, e.Used)
		b.Implies(back, e.Used)
		b.Clause(-forth, -back)
		arcs = append(arcs, Edge{e.A, e.B, forth}, Edge{e.B, e.A, back})
	}
	out, in := make([][]sat.Lit, len(g.at)), make([][]sat.Lit, len(g.at))
	for _, arc := range arcs {
		out[arc.A], in[arc.B] = append(out[arc.A], arc.Used), append(in[arc.B], arc.Used)
	}
	for node := range g.at {
		b.ExactlyOne(out[node]...)
		b.ExactlyOne(in[node]...)
	}
	return arcs
}

// primesCovering returns the first primes, as many as make a product of at least n.
func primesCovering(n int) (primes []int) {
	for product, p := 1, 2; product < n; p++ {
		if !slices.ContainsFunc(primes, func(q int) bool { return p%q == 0 }) {
			primes, product = append(primes, p), product*p
		}
	}
	return primes
}
