package encode

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// cuts returns a clause for each piece of m that is cut off: it must vanish, or
// gain a root, or have a way out.
func (g *subgraph) cuts(m sat.Model) (cuts [][]sat.Lit) {
	pieces := newUnionFind(len(g.nodes))
	for _, e := range g.edges {
		if m.Holds(e.Used) && m.Holds(g.nodes[e.A]) && m.Holds(g.nodes[e.B]) {
			pieces.unite(e.A, e.B)
		}
	}
	members := make([][]int, len(g.nodes))
	for node, is := range g.nodes {
		if m.Holds(is) {
			members[pieces.of(node)] = append(members[pieces.of(node)], node)
		}
	}
	members = slices.DeleteFunc(members, func(piece []int) bool { return piece == nil })
	if len(members) == 0 {
		return nil
	}
	largest := slices.MaxFunc(members, func(p, q []int) int { return len(p) - len(q) })
	for _, piece := range members {
		cut := []sat.Lit{-g.witness(piece)}
		if g.roots == nil {
			if piece[0] == largest[0] {
				continue
			}
			cut = append(cut, -g.witness(largest))
		}
		for _, node := range piece {
			if g.roots != nil {
				cut = append(cut, g.roots[node])
			}
			for _, i := range g.at[node] {
				switch e := g.edges[i]; {
				case pieces.of(e.A) == pieces.of(e.B):
				case m.Holds(e.Used):
					cut = append(cut, g.nodes[e.other(node)])
				default:
					cut = append(cut, e.Used)
				}
			}
		}
		if !slices.ContainsFunc(cut, m.Holds) {
			slices.Sort(cut)
			cuts = append(cuts, slices.Compact(cut))
		}
	}
	return cuts
}

// witness returns the literal of a node of the piece, one that cannot be false if it can.
func (g *subgraph) witness(piece []int) sat.Lit {
	if slices.ContainsFunc(piece, func(node int) bool { return g.nodes[node] == sat.True }) {
		return sat.True
	}
	return g.nodes[piece[0]]
}
