package models

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/encode"
)

// A Graph lists the neighbours of each node.
type Graph [][]int

// Model names the answer "colour", which has each node's from 1, and minimises the
// highest. Neighbours differ.
func (g Graph) Model(b *encode.Builder) {
	colours := b.Ints(len(g), 1, g.GreedyColours())
	b.Answer("colour", colours...)
	for node, neighbours := range g {
		for _, other := range neighbours {
			if other < node {
				b.NotEqual(colours[node], colours[other])
			}
		}
	}
	// Colours can be renamed, so a clique may as well have the first. Without this
	// a proof has to go through all the ways to rename them.
	for i, node := range g.LargeClique() {
		b.Clause(colours[node].Is(1 + i))
	}
	b.Minimize(b.Max(colours...).Sum())
}

// GreedyColours returns how many it takes if each node in turn gets the first that is free.
func (g Graph) GreedyColours() int {
	colours, most := make([]int, len(g)), 1
	for node, neighbours := range g {
		taken := func(other int) bool { return colours[other] == colours[node] }
		for colours[node] = 1; slices.ContainsFunc(neighbours, taken); {
			colours[node]++
		}
		most = max(most, colours[node])
	}
	return most
}

// LargeClique grows one from each node, by the busiest neighbours first.
func (g Graph) LargeClique() (largest []int) {
	for node := range g {
		clique, candidates := []int{node}, slices.Clone(g[node])
		for len(candidates) > 0 {
			next := slices.MaxFunc(candidates, func(u, v int) int { return len(g[u]) - len(g[v]) })
			clique = append(clique, next)
			candidates = slices.DeleteFunc(candidates, func(v int) bool { return !slices.Contains(g[next], v) })
		}
		if len(clique) > len(largest) {
			largest = clique
		}
	}
	return largest
}

func (g Graph) join(u, v int) {
	if !slices.Contains(g[u], v) {
		g[u], g[v] = append(g[u], v), append(g[v], u)
	}
}

// RandomGraph makes up a graph in which that percentage of the pairs are neighbours.
func RandomGraph(random *rand.Rand, nodes, percent int) Graph {
	g := make(Graph, nodes)
	for u := range g {
		for v := range u {
			if random.IntN(100) < percent {
				g.join(u, v)
			}
		}
	}
	return g
}

// ParseGraph reads the DIMACS form: `p edge NODES EDGES`, then a line `e U V` for
// each edge, with nodes numbered from 1.
func ParseGraph(text string) (g Graph, err error) {
	const maxNodes = 1 << 20
	for line := range strings.Lines(text) {
		var format string
		var u, v int
		if _, err := fmt.Sscanf(line, "p %s %d", &format, &u); err == nil && g == nil && 0 < u && u <= maxNodes {
			g = make(Graph, u)
		} else if _, err := fmt.Sscanf(line, "e %d %d", &u, &v); err == nil && min(u, v) > 0 && max(u, v) <= len(g) && u != v {
			g.join(u-1, v-1)
		} else if line = strings.TrimSpace(line); line != "" && line[0] != 'c' {
			return nil, fmt.Errorf("expected one header and then edges between two of its nodes, found %.40q", line)
		}
	}
	if g == nil {
		return nil, errors.New("the header `p edge NODES EDGES` is missing")
	}
	return g, nil
}
