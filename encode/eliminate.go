package encode

import (
	"container/heap"
	"maps"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A turn is the elimination of one node.
type turn struct {
	node   int
	later  []int     // its neighbours by then
	joined []sat.Lit // whether used edges lead to each, directly or by earlier nodes
}

// eliminate takes a graph's nodes away one at a time, and joins the neighbours that
// each one joined, after Rankooh and Rintanen (2022). Just the last node of each
// piece is joined to none. On a square grid of side n it takes some 50·n³ literals.
func (b *Builder) eliminate(g graph) []turn {
	order := g.minimumDegreeOrder(b.Afford)
	rank := make([]int, len(order))
	ways := make([]map[int][]sat.Lit, len(order)) // from each node to later ones
	for i, node := range order {
		rank[node], ways[node] = i, make(map[int][]sat.Lit)
	}
	join := func(x, y int, way sat.Lit) {
		if rank[x] > rank[y] {
			x, y = y, x
		}
		ways[x][y] = append(ways[x][y], way)
	}
	for _, e := range g.edges {
		join(e.A, e.B, e.Used)
	}
	turns := make([]turn, len(order))
	for i, node := range order {
		t := turn{node: node, later: slices.Sorted(maps.Keys(ways[node]))}
		for _, next := range t.later {
			joined := b.Or(ways[node][next]...)
			for j, other := range t.joined {
				join(next, t.later[j], b.And(joined, other))
			}
			t.joined = append(t.joined, joined)
		}
		turns[i], ways[node] = t, nil
	}
	return turns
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
