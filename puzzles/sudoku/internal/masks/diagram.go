package masks

import "slices"

// A diagram is a layered graph with a layer of arcs for each cell. The cells'
// digits must follow some path from the first node to the last.
type diagram struct {
	cells  []int
	layers [][]arc // in each, those that are still on a path come first
	live   int     // the first of the slots that count those
	nodes  int32
}

type arc struct {
	from, to int32
	digits   Digits
}

const firstNode, lastNode = 0, 1

func (p *Problem) newDiagram(cells []int) *diagram {
	d := &diagram{cells: cells, layers: make([][]arc, len(cells)), nodes: 2}
	p.diagrams = append(p.diagrams, d)
	return d
}

// nodeAfter returns a new node to follow a layer, or the last node.
func (d *diagram) nodeAfter(layer int) int32 {
	if layer == len(d.cells)-1 {
		return lastNode
	}
	d.nodes++
	return d.nodes - 1
}

// Cases requires that one of the cases hold. A case has a set for each cell, in
// which the cell's digit must be.
func (p *Problem) Cases(cells []int, cases [][]Digits) {
	d := p.newDiagram(cells)
	for _, sets := range cases {
		from := int32(firstNode)
		for layer, digits := range sets {
			to := d.nodeAfter(layer)
			d.layers[layer] = append(d.layers[layer], arc{from, to, digits})
			from = to
		}
	}
}

// Automaton requires that reading the cells' digits with step, from the state
// 0, end in the given state. A negative state is a dead end.
func (p *Problem) Automaton(cells []int, step func(state, digit int) int, end int) {
	d := p.newDiagram(cells)
	states, nodes := []int{0}, []int32{firstNode}
	for layer := range cells {
		var nextStates []int
		var nextNodes []int32
		for i, state := range states {
			first := len(d.layers[layer])
			for digit := 1; digit <= p.side; digit++ {
				next := step(state, digit)
				if next < 0 || layer == len(cells)-1 && next != end {
					continue
				}
				if !slices.Contains(nextStates, next) {
					nextStates, nextNodes = append(nextStates, next), append(nextNodes, d.nodeAfter(layer))
				}
				to := nextNodes[slices.Index(nextStates, next)]
				if arcs := d.layers[layer]; len(arcs) > first && arcs[len(arcs)-1].to == to {
					arcs[len(arcs)-1].digits |= Only(digit)
				} else {
					d.layers[layer] = append(arcs, arc{nodes[i], to, Only(digit)})
				}
			}
		}
		states, nodes = nextStates, nextNodes
	}
}

// propagate drops the arcs that cannot be reached from the first node, then
// those that do not lead to the last.
func (d *diagram) propagate(n *network) bool {
	n.stamp += 2
	reached, leads, marks := n.stamp, n.stamp+1, n.marks
	counts := n.state[d.live:][:len(d.cells)]
	marks[firstNode] = reached
	for layer, cell := range d.cells {
		arcs, candidates := d.layers[layer][:counts[layer]], Digits(n.state[cell])
		for i := 0; i < len(arcs); {
			if a := arcs[i]; a.digits&candidates == 0 || marks[a.from] != reached {
				arcs = drop(arcs, i)
			} else {
				marks[a.to] = reached
				i++
			}
		}
		counts[layer] = uint64(len(arcs))
		if len(arcs) == 0 {
			return false
		}
	}
	marks[lastNode] = leads
	for layer := len(d.cells) - 1; layer >= 0; layer-- {
		var supported Digits
		arcs := d.layers[layer][:counts[layer]]
		for i := 0; i < len(arcs); {
			if a := arcs[i]; marks[a.to] != leads {
				arcs = drop(arcs, i)
			} else {
				marks[a.from] = leads
				supported |= a.digits
				i++
			}
		}
		counts[layer] = uint64(len(arcs))
		if !n.keep(d.cells[layer], uint64(supported)) {
			return false
		}
	}
	return true
}

// drop moves an item to just past the end of a list, from where a longer count
// brings it back on backtracking.
func drop[T any](list []T, i int) []T {
	last := len(list) - 1
	list[i], list[last] = list[last], list[i]
	return list[:last]
}
