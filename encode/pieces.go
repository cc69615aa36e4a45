package encode

// The sizes of the pieces of a graph. Each node has a literal for each size that
// the model asks about. A live solver gets their meaning from a propagator. A
// complete formula adds up the nodes in binary, along the elimination of the graph.

import (
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Pieces are the parts into which a graph falls when only its used edges join nodes.
type Pieces struct {
	graph
	sizes  []int       // those that have literals, in increasing order
	has    [][]sat.Lit // by node, and index in sizes
	binary [][]sat.Lit // by node, the digits of its piece's size; only in a complete formula
}

// Pieces returns the pieces of a graph, which may be of any size, with literals for
// the sizes that are listed.
func (b *Builder) Pieces(nodes int, edges []Edge, sizes ...int) *Pieces {
	defer b.resume(b.suspend())
	b.checkEdges(nodes, edges)
	sizes = slices.Compact(slices.Sorted(slices.Values(sizes)))
	p := &Pieces{
		graph: newGraph(nodes, slices.DeleteFunc(slices.Clone(edges), func(e Edge) bool { return e.A == e.B })),
		sizes: slices.DeleteFunc(sizes, func(size int) bool { return size < 1 || size > nodes }),
	}
	b.Afford(6 * len(p.edges) * len(p.sizes))
	for range nodes {
		p.has = append(p.has, b.Bools(len(p.sizes)))
	}
	for _, has := range p.has {
		b.AtMostOne(has...)
	}
	for _, e := range p.edges {
		b.equivIf(e.Used, p.has[e.A], p.has[e.B])
	}
	b.Lazily(func() { b.measureInFull(p) }, p.lazy())
	return p
}

// Has returns a literal that is true exactly when a node's piece has so many nodes.
// It is false for a size that was not listed.
func (p *Pieces) Has(node, size int) sat.Lit {
	if i, listed := slices.BinarySearch(p.sizes, size); listed {
		return p.has[node][i]
	}
	return sat.False
}

// UnequalNeighbours requires that the two ends of each unused edge be in pieces of
// different sizes, listed or not.
func (b *Builder) UnequalNeighbours(p *Pieces) {
	for _, e := range p.edges {
		for i := range p.sizes {
			b.Clause(e.Used, -p.has[e.A][i], -p.has[e.B][i])
		}
	}
	b.Lazily(func() {
		for _, e := range p.edges {
			clause := []sat.Lit{e.Used}
			for i, digit := range p.binary[e.A] {
				clause = append(clause, b.Xor(digit, p.binary[e.B][i]))
			}
			b.Clause(clause...)
		}
	}, sat.Lazy{Cuts: p.equalNeighbours, Watch: p.used()})
}

func (b *Builder) equivIf(cond sat.Lit, xs, ys []sat.Lit) {
	for i, x := range xs {
		b.Clause(-cond, -x, ys[i])
		b.Clause(-cond, x, -ys[i])
	}
}

// measureInFull has each node, in its turn, hand on the nodes that it has gathered
// to the first later one that it is joined to. The last node of a piece has them all.
func (b *Builder) measureInFull(p *Pieces) {
	nodes := len(p.at)
	p.binary = make([][]sat.Lit, nodes)
	handed := make([]sat.Sum, nodes)
	below := make([]int, nodes) // how many nodes each could be handed
	turns := b.eliminate(p.graph)
	rank := make([]int, nodes)
	for i, t := range turns {
		rank[t.node] = i
	}
	for _, t := range turns {
		gathered := b.Bools(bits.Len(uint(below[t.node] + 1)))
		for i, digit := range gathered {
			handed[t.node].Add(-1<<i, digit)
		}
		b.Exactly(handed[t.node], -1)
		last := sat.True
		for j, next := range t.later {
			first := b.And(last, t.joined[j])
			for i, digit := range gathered {
				handed[next].Add(1<<i, b.And(first, digit))
			}
			last = b.And(last, -t.joined[j])
		}
		if len(t.later) > 0 {
			parent := slices.MinFunc(t.later, func(x, y int) int { return rank[x] - rank[y] })
			below[parent] += below[t.node] + 1
		}
		p.binary[t.node] = b.Bools(bits.Len(uint(nodes)))
		padding := slices.Repeat([]sat.Lit{sat.False}, len(p.binary[t.node])-len(gathered))
		b.equivIf(last, p.binary[t.node], append(gathered, padding...))
	}
	for _, e := range p.edges {
		b.equivIf(e.Used, p.binary[e.A], p.binary[e.B])
	}
	for node, digits := range p.binary {
		for i, size := range p.sizes {
			b.Equiv(p.has[node][i], b.spells(digits, size))
		}
	}
}

// spells returns a literal that says that binary digits, the lowest first, make n.
func (b *Builder) spells(digits []sat.Lit, n int) sat.Lit {
	agree := slices.Clone(digits)
	for i := range agree {
		if n>>i&1 == 0 {
			agree[i] = -agree[i]
		}
	}
	return b.And(agree...)
}

// equalNeighbours returns a clause against each two pieces of m that have one size
// and an unused edge between them. The two may be one and the same.
func (p *Pieces) equalNeighbours(m sat.Model) (cuts [][]sat.Lit) {
	pieces := newUnionFind(len(p.at))
	for _, e := range p.edges {
		if m.Holds(e.Used) {
			pieces.unite(e.A, e.B)
		}
	}
	size, changes := make([]int, len(p.at)), make([][]sat.Lit, len(p.at))
	for node, touching := range p.at {
		piece := pieces.of(node)
		size[piece]++
		for _, e := range touching {
			changes[piece] = append(changes[piece], -m.Pick(p.edges[e].Used))
		}
	}
	for _, e := range p.edges {
		switch x, y := pieces.of(e.A), pieces.of(e.B); {
		case m.Holds(e.Used):
		case x == y:
			cuts = append(cuts, append(sat.Negate(p.shortestPath(m, e.A, e.B)), e.Used))
		case size[x] == size[y] && size[x] > 0:
			cuts = append(cuts, slices.Concat(changes[x], changes[y]))
			size[x], size[y] = 0, 0 // one cut is enough for each
		}
	}
	return cuts
}
