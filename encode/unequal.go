package encode

// Integers that differ in pairs, as a graph's colours do, hide cliques. One of k
// members takes k values, a count that solvers need exponential time to make for
// themselves. So under Solve the largest clique that is easily found gets it stated.

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cluesat/cluesat/internal/clique"
	"github.com/cluesat/cluesat/sat"
)

// A rivalry is the graph of the integers that must differ.
type rivalry struct {
	ints   []Int
	node   map[Int]int
	rivals [][]int
}

func (g *rivalry) nodeOf(x Int) int {
	if _, known := g.node[x]; !known {
		g.node[x], g.ints, g.rivals = len(g.ints), append(g.ints, x), append(g.rivals, nil)
	}
	return g.node[x]
}

func (b *Builder) noteUnequal(x, y Int) {
	if !b.settings.solving || b.guard != sat.True || !x.byValue() || !y.byValue() || x == y {
		return
	}
	if b.rivalry == nil {
		b.rivalry = &rivalry{node: map[Int]int{}}
	}
	g := b.rivalry
	u, v := g.nodeOf(x), g.nodeOf(y)
	g.rivals[u], g.rivals[v] = append(g.rivals[u], v), append(g.rivals[v], u)
}

// largeClique grows one from each of the busiest nodes, by the busiest rivals first.
func (g *rivalry) largeClique() (largest []int) {
	const seeds = 100
	busiestFirst := func(u, v int) int { return cmp.Or(len(g.rivals[v])-len(g.rivals[u]), u-v) }
	for _, rivals := range g.rivals {
		slices.Sort(rivals)
	}
	nodes := slices.SortedFunc(maps.Values(g.node), busiestFirst)
	for _, seed := range nodes[:min(seeds, len(nodes))] {
		members := clique.Grow(seed, slices.Clone(g.rivals[seed]), func(v int) []int { return g.rivals[v] }, busiestFirst)
		if len(members) > len(largest) {
			largest = members
		}
	}
	return largest
}

func (b *Builder) countClique() {
	const fewestHard = 6
	members := b.rivalry.largeClique()
	if len(members) < fewestHard {
		return
	}
	takers := map[int][]sat.Lit{}
	for _, node := range members {
		x := b.rivalry.ints[node]
		for v := range x.values() {
			takers[v] = append(takers[v], x.Is(v))
		}
	}
	var taken sat.Sum
	for _, v := range slices.Sorted(maps.Keys(takers)) {
		taken.Add(1, b.Or(takers[v]...))
	}
	b.AtLeast(taken, len(members))
}
