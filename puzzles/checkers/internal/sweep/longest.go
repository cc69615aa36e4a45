package sweep

import (
	"context"
	"iter"
	"slices"
)

// A Plan holds all the sets of edges that make a longest trail in one graph.
type Plan struct {
	Graph int // its index

	length int
	nodes  []Node
	layers [][]state // before each node, and after the last
	ways   []way
}

// A state stands for the longest choices of edges so far that look alike from below.
type state struct {
	groups labels // of the edges that are connected
	profile
	length uint8
	ways   int32 // the first in a list
}

// A way leads to a state from one in the layer before.
type way struct {
	from, next int32 // next is the rest of the list, or 0
	move
}

// Longest returns a plan for each graph that has one of the longest trails of
// them all. A trail has at least one edge.
//
// It aims at the parity bound first, and lowers its aim until some trail meets it.
// The bound is seldom far off, and a high aim leaves few states.
func Longest(ctx context.Context, graphs [][]Node) (plans []*Plan, err error) {
	bounded, aim := make([]*graph, len(graphs)), 0
	for i, nodes := range graphs {
		bounded[i] = newGraph(nodes)
		aim = max(aim, bounded[i].bound(0, 0))
	}
	for drop := 1; aim > 0 && plans == nil; drop++ {
		for i, g := range bounded {
			p := &Plan{Graph: i, length: aim, nodes: g.nodes, layers: [][]state{{{}}}, ways: []way{{}}}
			found, err := p.fill(ctx, g)
			switch {
			case err != nil:
				return nil, err
			case found && p.length > aim:
				plans, aim = []*Plan{p}, p.length
			case found:
				plans = append(plans, p)
			}
		}
		aim = max(aim-drop, min(aim-1, 1))
	}
	return plans, nil
}

// fill adds the layers, and reports whether a trail of at least the plan's length
// comes through. If so, it raises that length to the longest.
func (p *Plan) fill(ctx context.Context, g *graph) (bool, error) {
	if g.bound(0, 0) < p.length {
		return false, nil
	}
	index := map[labels]int32{}
	for node, n := range p.nodes {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		clear(index)
		next := make([]state, 0, len(p.layers[node]))
		for from, s := range p.layers[node] {
			for m := range g.movesAt(node, s.profile).all {
				t := state{profile: s.after(n, m), length: s.length + uint8(m.length())}
				if rest := g.bound(node+1, t.profile); rest == impossible || int(t.length)+rest < p.length {
					continue
				}
				var connected bool
				t.groups, connected = merge(s.groups, n, m)
				if !connected && t.profile != finished {
					continue
				}
				if t.profile == finished {
					p.length = int(t.length)
				}
				key := t.groups<<2 | labels(t.profile&finished)
				at, seen := index[key]
				switch {
				case !seen:
					at = int32(len(next))
					index[key], next = at, append(next, t)
				case t.length > next[at].length:
					next[at] = t
				case t.length < next[at].length:
					continue
				}
				p.ways = append(p.ways, way{int32(from), next[at].ways, m})
				next[at].ways = int32(len(p.ways) - 1)
			}
		}
		p.layers = append(p.layers, next)
	}
	return len(p.layers[len(p.nodes)]) > 0, nil
}

// merge joins the groups that meet at a node, and reports whether they go on below it.
func merge(groups labels, n Node, m move) (_ labels, goesOn bool) {
	touched := false
	for gap := n.Column; gap <= n.Column+1; gap++ {
		if label := groups.at(gap); label != 0 {
			groups, touched = groups.renamed(label, freshLeft), true
		}
	}
	groups = groups.below(n.Column, m.down(), freshLeft, freshLeft)
	return groups.canonical(), !touched || groups.with(freshLeft) != 0
}

// A Route is a set of edges that some trail from Start covers.
type Route struct {
	Start int
	Down  []Sides // by node
}

// Routes yields each of the plan's routes once.
func (p *Plan) Routes() iter.Seq[Route] {
	return func(yield func(Route) bool) {
		r := Route{Down: make([]Sides, len(p.nodes))}
		var back func(layer int, at int32) bool
		back = func(layer int, at int32) bool {
			if layer == 0 {
				return yield(Route{r.Start, slices.Clone(r.Down)})
			}
			for w := p.layers[layer][at].ways; w != 0; w = p.ways[w].next {
				way := p.ways[w]
				r.Down[layer-1] = way.down()
				if way.move&starts != 0 {
					r.Start = layer - 1
				}
				if !back(layer-1, way.from) {
					return false
				}
			}
			return true
		}
		back(len(p.nodes), 0)
	}
}
