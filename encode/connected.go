package encode

// Connectivity. A live solver gets it as cuts: a set of nodes that is cut off
// needs a way out. A complete formula gets it by vertex elimination, in gates
// whose values follow from the nodes and edges, so that each answer is one model.

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Connected requires that the true nodes be in one piece, or that there be none.
// An edge joins its two nodes if it is used and both are true; with [sat.True]
// for Used, that is plain adjacency.
func (b *Builder) Connected(nodes []sat.Lit, edges []Edge) {
	b.connect(b.newSubgraph(nodes, edges))
}

// Reachable requires that each true node be joined, as in [Builder.Connected], to
// a true node whose literal in roots is true. That may be the node itself.
func (b *Builder) Reachable(nodes []sat.Lit, edges []Edge, roots []sat.Lit) {
	if len(roots) != len(nodes) {
		b.Failf("a graph has %d nodes but %d literals for its roots", len(nodes), len(roots))
	}
	g := b.newSubgraph(nodes, edges)
	g.roots = slices.Clone(roots)
	b.connect(g)
}

// Loop requires that the used edges form one cycle, or that there be none. It
// returns for each node a literal that says whether the cycle passes through it.
func (b *Builder) Loop(nodes int, edges []Edge) (visited []sat.Lit) {
	b.checkEdges(nodes, edges)
	visited = make([]sat.Lit, nodes)
	var used []sat.Lit
	for node, touching := range newGraph(nodes, edges).at {
		used = used[:0]
		for _, e := range touching {
			used = append(used, edges[e].Used)
		}
		visited[node] = b.Or(used...)
		b.noneOrTwo(used)
	}
	b.Connected(visited, edges)
	return visited
}

// noneOrTwo requires that none of the literals be true, or exactly two.
func (b *Builder) noneOrTwo(lits []sat.Lit) {
	b.AtMost(sat.Tally(lits...), 2)
	for i := range lits {
		lits[i] = -lits[i]
		b.Clause(lits...)
		lits[i] = -lits[i]
	}
}

// A subgraph is the true nodes of a graph, and the used edges between them.
type subgraph struct {
	graph
	nodes []sat.Lit
	roots []sat.Lit // nil if the true nodes must be one piece
}

func (b *Builder) newSubgraph(nodes []sat.Lit, edges []Edge) *subgraph {
	b.checkEdges(len(nodes), edges)
	useful := slices.DeleteFunc(slices.Clone(edges), func(e Edge) bool {
		return e.A == e.B || e.Used == sat.False || nodes[e.A] == sat.False || nodes[e.B] == sat.False
	})
	return &subgraph{graph: newGraph(len(nodes), useful), nodes: slices.Clone(nodes)}
}

func (b *Builder) connect(g *subgraph) {
	b.Lazily(func() { b.eliminate(g) }, sat.Lazy{Cuts: g.cuts})
}
