package encode

import (
	"container/heap"
	"maps"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// eliminate states connectivity in full, after Rankooh and Rintanen (2022). It takes
// the nodes away one at a time, and joins the neighbours that each one joined.
// A true node must then, in its turn, lead on to a later node or have met a root.
// On a square grid of side n that takes some 50·n³ literals.
func (b *Builder) eliminate(g *subgraph) {
	order := g.minimumDegreeOrder(b.Afford)
	turn := make([]int, len(order))
	for i, node := range order {
		turn[node] = i
	}
	ways := make([]map[int][]sat.Lit, len(order)) // from each node to later ones
	for node := range ways {
		ways[node] = make(map[int][]sat.Lit)
	}
	join := func(x, y int, way sat.Lit) {
		if turn[x] > turn[y] {
			x, y = y, x
		}
		ways[x][y] = append(ways[x][y], way)
	}
	for _, e := range g.edges {
		join(e.A, e.B, b.And(e.Used, g.nodes[e.A], g.nodes[e.B]))
	}

	roots := g.roots
	if roots == nil {
		roots = b.lastTrue(g.nodes, order)
	}
	waysToRoot := make([][]sat.Lit, len(order))
	for _, node := range order {
		rooted := b.Or(append(waysToRoot[node], roots[node])...)
		later := slices.Sorted(maps.Keys(ways[node]))
		joined := make([]sat.Lit, len(later))
		for i, next := range later {
			joined[i] = b.Or(ways[node][next]...)
			for j, other := range later[:i] {
				join(next, other, b.And(joined[i], joined[j]))
			}
			waysToRoot[next] = append(waysToRoot[next], b.And(joined[i], rooted))
		}
		b.Clause(append(joined, rooted, -g.nodes[node])...)
		ways[node] = nil
	}
}

// lastTrue returns literals that say, for each of lits, that no later one is true.
func (b *Builder) lastTrue(lits []sat.Lit, order []int) []sat.Lit {
	last, noneLater := make([]sat.Lit, len(lits)), sat.True
	for _, i := range slices.Backward(order) {
		last[i], noneLater = noneLater, b.And(noneLater, -lits[i])
	}
	return last
}

// minimumDegreeOrder always eliminates a node with the fewest neighbours, which
// keeps the new edges few. It tells afford how many pairs it has joined so far.
func (g graph) minimumDegreeOrder(afford func(pairs int)) (order []int) {
	neighbours := make([]map[int]bool, len(g.at))
	var queue degreeQueue
	for node, touching := range g.at {
		neighbours[node] = make(map[int]bool)
		for _, e := range touching {
			neighbours[node][g.edges[e].other(node)] = true
		}
		heap.Push(&queue, nodeDegree{node, len(neighbours[node])})
	}
	for pairs := 0; len(order) < len(g.at); {
		next := heap.Pop(&queue).(nodeDegree)
		clique := neighbours[next.node]
		if clique == nil || len(clique) != next.degree {
			continue // the entry is out of date
		}
		pairs += len(clique) * len(clique) / 2
		afford(pairs)
		for node := range clique {
			maps.Copy(neighbours[node], clique)
			delete(neighbours[node], node)
			delete(neighbours[node], next.node)
			heap.Push(&queue, nodeDegree{node, len(neighbours[node])})
		}
		order, neighbours[next.node] = append(order, next.node), nil
	}
	return order
}

type nodeDegree struct{ node, degree int }

// A degreeQueue is a heap with the lowest degree on top, and then the lowest node.
type degreeQueue []nodeDegree

func (q degreeQueue) Len() int      { return len(q) }
func (q degreeQueue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *degreeQueue) Push(x any)   { *q = append(*q, x.(nodeDegree)) }

func (q degreeQueue) Less(i, j int) bool {
	return q[i].degree < q[j].degree || q[i].degree == q[j].degree && q[i].node < q[j].node
}

func (q *degreeQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
