package encode

import (
	"iter"

	"github.com/cluesat/cluesat/sat"
)

// An Edge joins the nodes A and B, numbered from 0, if Used is true. It has no direction.
type Edge struct {
	A, B int
	Used sat.Lit
}

func (e Edge) other(node int) int { return e.A + e.B - node }

func (b *Builder) checkEdges(nodes int, edges []Edge) {
	if nodes < 0 {
		b.Failf("a graph cannot have %d nodes", nodes)
	}
	b.Afford(nodes)
	for _, e := range edges {
		if min(e.A, e.B) < 0 || max(e.A, e.B) >= nodes {
			b.Failf("the edge from %d to %d is not between two of the %d nodes", e.A, e.B, nodes)
		}
	}
}

type graph struct {
	edges []Edge
	at    [][]int // the edges at each node; a loop is there twice
}

func newGraph(nodes int, edges []Edge) graph {
	degrees := make([]int, nodes)
	for _, e := range edges {
		degrees[e.A]++
		degrees[e.B]++
	}
	g := graph{edges, make([][]int, nodes)}
	room := make([]int, 2*len(edges))
	for node, degree := range degrees {
		g.at[node], room = room[:0:degree], room[degree:]
	}
	for i, e := range edges {
		g.at[e.A] = append(g.at[e.A], i)
		g.at[e.B] = append(g.at[e.B], i)
	}
	return g
}

// used returns the literal of each edge.
func (g graph) used() []sat.Lit {
	lits := make([]sat.Lit, len(g.edges))
	for i, e := range g.edges {
		lits[i] = e.Used
	}
	return lits
}

// shortestPath returns the literals of a path between two nodes that the used edges of m join.
func (g graph) shortestPath(m sat.Model, from, to int) (path []sat.Lit) {
	arrivedBy := map[int]Edge{from: {}}
	for queue := []int{from}; queue[0] != to; queue = queue[1:] {
		for _, e := range g.at[queue[0]] {
			next := g.edges[e].other(queue[0])
			if _, seen := arrivedBy[next]; !seen && m.Holds(g.edges[e].Used) {
				arrivedBy[next], queue = g.edges[e], append(queue, next)
			}
		}
	}
	for node := to; node != from; node = arrivedBy[node].other(node) {
		path = append(path, arrivedBy[node].Used)
	}
	return path
}

// A unionFind is a forest of nodes, with a tree for each set. The root of a
// tree is its lowest node.
type unionFind []int

func newUnionFind(nodes int) unionFind {
	u := make(unionFind, nodes)
	for node := range u {
		u[node] = node
	}
	return u
}

func (u unionFind) of(node int) int {
	for u[node] != node {
		u[node], node = u[u[node]], u[u[node]]
	}
	return node
}

// unite makes the sets of two nodes one, and reports whether they were two.
func (u unionFind) unite(a, b int) bool {
	a, b = u.of(a), u.of(b)
	u[max(a, b)] = min(a, b)
	return a != b
}

// A nodeSet is emptied in no time, for floods that are many and small.
type nodeSet struct {
	members []int
	stamps  []int // by node: equal to stamp for the members
	stamp   int
}

func newNodeSet(nodes int) nodeSet { return nodeSet{stamps: make([]int, nodes), stamp: 1} }

func (s *nodeSet) has(node int) bool { return s.stamps[node] == s.stamp }

func (s *nodeSet) add(node int) { s.members, s.stamps[node] = append(s.members, node), s.stamp }

// reset leaves just the given nodes in the set.
func (s *nodeSet) reset(nodes ...int) {
	s.members, s.stamp = s.members[:0], s.stamp+1
	for _, node := range nodes {
		s.add(node)
	}
}

// leaving yields the literal of each edge that leaves a set, with the node that it leads to.
func (g graph) leaving(s *nodeSet) iter.Seq2[sat.Lit, int] {
	return func(yield func(sat.Lit, int) bool) {
		for _, node := range s.members {
			for _, e := range g.at[node] {
				if to := g.edges[e].other(node); !s.has(to) && !yield(g.edges[e].Used, to) {
					return
				}
			}
		}
	}
}
