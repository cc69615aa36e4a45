package encode

// Connectivity. A live solver gets it from a propagator, as cuts: a set of nodes
// that is cut off needs a way out. A complete formula gets it by vertex elimination,
// in gates that follow from the nodes and edges, so that each answer is one model.

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Connected requires that the true nodes be in one piece, or that there be none.
// An edge joins its two nodes if it is used and both are true; with [sat.True]
// for Used, that is plain adjacency.
func (b *Builder) Connected(nodes []sat.Lit, edges []Edge) {
	b.checkEdges(len(nodes), edges)
	useful := slices.DeleteFunc(slices.Clone(edges), func(e Edge) bool {
		return e.A == e.B || e.Used == sat.False || nodes[e.A] == sat.False || nodes[e.B] == sat.False
	})
	g := &subgraph{newGraph(len(nodes), useful), slices.Clone(nodes)}
	b.Lazily(func() { b.connectInFull(g) }, g.lazy())
}

// Reachable requires that each true node be joined, as in [Builder.Connected], to
// a true node whose literal in roots is true. That may be the node itself.
func (b *Builder) Reachable(nodes []sat.Lit, edges []Edge, roots []sat.Lit) {
	if len(roots) != len(nodes) {
		b.Failf("a graph has %d nodes but %d literals for its roots", len(nodes), len(roots))
	}
	b.checkEdges(len(nodes), edges)
	// One more node joins all the roots.
	edges = slices.Clone(edges)
	for node, root := range roots {
		edges = append(edges, Edge{node, len(nodes), root})
	}
	b.Connected(append(slices.Clone(nodes), sat.True), edges)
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
		b.TwoIf(visited[node], used...)
	}
	b.Connected(visited, edges)
	return visited
}

// TwoIf requires that at most two of the literals be true, and just two if cond is:
// the edges at a node of a loop, and whether it is visited.
func (b *Builder) TwoIf(cond sat.Lit, lits ...sat.Lit) {
	const few = 6
	clause := slices.Clone(lits)
	for i, l := range lits {
		clause[i] = -cond
		b.Clause(clause...)
		clause[i] = l
	}
	if len(lits) == 0 {
		b.Clause(-cond)
	}
	if len(lits) > few {
		b.AtMost(sat.Tally(lits...), 2)
		return
	}
	for i, first := range lits {
		for j, second := range lits[:i] {
			for _, third := range lits[:j] {
				b.Clause(-first, -second, -third)
			}
		}
	}
}

// A subgraph is the true nodes of a graph, and the used edges between them.
type subgraph struct {
	graph
	nodes []sat.Lit
}

// connectInFull requires that each true node, in its turn, be joined to a later
// one, unless none of those is true.
func (b *Builder) connectInFull(g *subgraph) {
	edges := slices.Clone(g.edges)
	for i, e := range edges {
		edges[i].Used = b.And(e.Used, g.nodes[e.A], g.nodes[e.B])
	}
	laterTrue := sat.False
	for _, t := range slices.Backward(b.eliminate(graph{edges, g.at})) {
		b.Clause(append(t.joined, -g.nodes[t.node], -laterTrue)...)
		laterTrue = b.Or(laterTrue, g.nodes[t.node])
	}
}
