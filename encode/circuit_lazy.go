package encode

import "github.com/cluesat/cluesat/sat"

// A tour is what a circuit needs to judge and mend models during a search.
type tour struct {
	graph
	// movable is how many of the first edges merge may change. The ends of a
	// path are left alone, since a model usually has more to say about them.
	movable int
}

func (g *tour) cycles(m sat.Model) (c unionFind, count int) {
	c, count = newUnionFind(len(g.at)), len(g.at)
	for _, e := range g.edges {
		if m.Holds(e.Used) && c.unite(e.A, e.B) {
			count--
		}
	}
	return c, count
}

// cuts returns, if m has several cycles, a clause for each: some edge must leave it.
func (g *tour) cuts(m sat.Model) [][]sat.Lit {
	c, count := g.cycles(m)
	if count <= 1 {
		return nil
	}
	cuts, index := make([][]sat.Lit, 0, count), make([]int, len(c))
	for node := range c {
		if c.of(node) == node {
			index[node], cuts = len(cuts), append(cuts, nil)
		}
	}
	for _, e := range g.edges {
		if a, b := index[c.of(e.A)], index[c.of(e.B)]; a != b {
			cuts[a], cuts[b] = append(cuts[a], e.Used), append(cuts[b], e.Used)
		}
	}
	return cuts
}

// merge joins cycles for as long as it can, two at a time: it drops an edge of
// each, and joins up their ends crosswise.
func (g *tour) merge(m sat.Model) {
	c, count := g.cycles(m)
	for before := count + 1; 1 < count && count < before; {
		before = count
		for bridge, e := range g.edges[:g.movable] {
			if c.of(e.A) != c.of(e.B) && g.reconnect(m, bridge) {
				c.unite(e.A, e.B)
				count--
			}
		}
	}
}

// reconnect looks for a square of edges with the unused bridge as one side and
// used edges next to it. It trades those for the bridge and its opposite.
func (g *tour) reconnect(m sat.Model, bridge int) bool {
	can := func(e int, used bool) bool {
		return e < g.movable && !g.edges[e].Used.IsConst() && m.Holds(g.edges[e].Used) == used
	}
	a, b := g.edges[bridge].A, g.edges[bridge].B
	if !can(bridge, false) {
		return false
	}
	for _, atA := range g.at[a] {
		for _, atB := range g.at[b] {
			if !can(atA, true) || !can(atB, true) {
				continue
			}
			nextToA, nextToB := g.edges[atA].other(a), g.edges[atB].other(b)
			for _, opposite := range g.at[nextToA] {
				if opposite != bridge && g.edges[opposite].other(nextToA) == nextToB && can(opposite, false) {
					m.Set(-g.edges[atA].Used)
					m.Set(-g.edges[atB].Used)
					m.Set(g.edges[bridge].Used)
					m.Set(g.edges[opposite].Used)
					return true
				}
			}
		}
	}
	return false
}
