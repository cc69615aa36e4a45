// Package sweep finds and counts the longest trails in part of a diagonal grid.
// A trail is a path that may come back to a node, but uses no edge twice.
//
// The nodes are taken in reading order. Between two columns just one edge at a
// time crosses the line that divides the nodes done from the rest, so all that
// matters about the done part fits in a word. Three dynamic programs run over
// that line, each pruned by the one before:
//
//   - which edges cross it, for a bound by parity alone (graph.go);
//   - which of those are connected, for the longest trails' edges (longest.go);
//   - which are ends of one strand, for the number of trails (count.go).
package sweep

import "math/bits"

// Sides is a set of the two edges above a node, or of the two below it.
type Sides uint8

// The sides.
const (
	Left Sides = 1 << iota
	Right
)

// A Node has edges to the nodes diagonally next to it. All the nodes of a graph
// have the same parity of row plus column, and come in reading order.
type Node struct {
	Column int   // below 13
	Down   Sides // the edges to the row below

	// Start says that a trail may start here, and that no other trail may come here.
	Start bool

	// Tag is added up for the trails that go straight through, between up left and down right.
	Tag int
}

// A move is what a trail does at a node: the Sides by which it goes down, and
// whether it starts and ends there.
type move uint8

const (
	starts move = 4 << iota
	ends
	moves
)

func (m move) down() Sides { return Sides(m) & (Left | Right) }

func (m move) length() int { return bits.OnesCount8(uint8(m.down())) }

// A profile says whether the trail's start and end have been placed, in two bits,
// and above those which gaps it crosses. The gaps around a column c are c and c+1.
type profile uint16

// finished is the profile of a whole trail.
const finished = profile((starts | ends) >> 2)

func (p profile) above(n Node) Sides { return Sides(p>>(n.Column+2)) & (Left | Right) }

func (p profile) after(n Node, m move) profile {
	return p ^ profile(p.above(n)^m.down())<<(n.Column+2) | profile(m>>2)
}

// A moveSet has a bit for each move.
type moveSet uint16

// all yields the moves of the set.
func (s moveSet) all(yield func(move) bool) {
	for ; s != 0; s &= s - 1 {
		if !yield(move(bits.TrailingZeros16(uint16(s)))) {
			return
		}
	}
}

// A graph remembers its bounds.
type graph struct {
	nodes  []Node
	legal  [][4][4]moveSet // by node, edges from above and ends placed
	bounds []uint8         // by node and profile: 0 until known, then 2 more than the bound
	width  int             // of a profile, in bits
}

func newGraph(nodes []Node) *graph {
	g := &graph{nodes: nodes, legal: make([][4][4]moveSet, len(nodes))}
	for i, n := range nodes {
		g.width = max(g.width, n.Column+3)
		for above := range Sides(4) {
			for placed := range move(4) {
				for m := range moves {
					if m&(placed<<2) == 0 && n.allows(above, m) {
						g.legal[i][above][placed] |= 1 << m
					}
				}
			}
		}
	}
	g.bounds = make([]uint8, len(nodes)<<g.width)
	return g
}

// allows applies Euler's rule: with a trail's two ends, a node has an even number of edges.
func (n Node) allows(above Sides, m move) bool {
	if above == 0 && m.down() == 0 {
		return m == 0
	}
	even := (bits.OnesCount8(uint8(above))+bits.OnesCount8(uint8(m)))%2 == 0
	return even && m.down()&^n.Down == 0 && n.Start == (m&starts != 0)
}

func (g *graph) movesAt(node int, p profile) moveSet {
	if p == finished {
		return 1 << move(0)
	}
	return g.legal[node][p.above(g.nodes[node])][p&finished]
}

const impossible = -1

// bound returns the most edges that the nodes from this one on could add, if it
// did not matter whether they were connected, or impossible.
func (g *graph) bound(node int, p profile) int {
	switch {
	case p == finished:
		return 0
	case node == len(g.nodes):
		return impossible
	}
	known := &g.bounds[node<<g.width|int(p)]
	if *known == 0 {
		best := impossible
		for m := range g.movesAt(node, p).all {
			next := p.after(g.nodes[node], m)
			if next == 0 && p != 0 {
				continue // a closed loop, with the trail yet to start
			}
			if rest := g.bound(node+1, next); rest != impossible {
				best = max(best, m.length()+rest)
			}
		}
		*known = uint8(best + 2)
	}
	return int(*known) - 2
}
