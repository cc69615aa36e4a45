package masks

import "slices"

// A compiler turns a problem into a network.
type compiler struct {
	*Problem
	*network
	totals    map[cellSet]*group
	equations []*equation
	watched   [][]int // the variables of each propagator
}

func (p *Problem) compile() *network {
	n := &network{cells: len(p.candidates), weights: make([]float64, len(p.candidates)), bump: 1}
	c := compiler{Problem: p, network: n, totals: make(map[cellSet]*group)}
	p.sharePeers()
	for cell, digits := range p.candidates {
		n.state, n.peers = append(n.state, uint64(digits)), append(n.peers, p.peers[cell].list())
		if single(digits) {
			n.placed = append(n.placed, cell)
		}
	}
	for _, sum := range slices.Concat(p.sums, p.leftovers()) {
		c.addSum(sum)
	}
	variables := len(n.state)
	c.addPropagators()
	c.wire(variables)
	n.failed = p.impossible || slices.Contains(p.candidates, 0)
	return n
}

// sharePeers makes each of two cells that must be equal differ from the other's peers.
func (p *Problem) sharePeers() {
	for _, twins := range p.twins {
		a, b := twins[0], twins[1]
		for _, peer := range p.peers[a].or(p.peers[b]).list() {
			p.Distinct(a, peer)
			p.Distinct(b, peer)
		}
	}
}

func (c *compiler) addPropagators() {
	for _, cells := range c.houses {
		c.add(house(cells), cells, cells)
	}
	for _, d := range c.diagrams {
		d.live = len(c.state)
		for _, layer := range d.layers {
			c.state = append(c.state, uint64(len(layer)))
		}
		c.marks = append(c.marks, make([]uint64, max(int(d.nodes)-len(c.marks), 0))...)
		c.add(d, d.cells, d.cells)
	}
	for _, g := range c.groups {
		g.live, g.sights = len(c.state), c.sightsOf(g.cells)
		c.state = append(c.state, uint64(len(g.choices)))
		variables := g.cells
		if g.total != noTotal {
			variables = append([]int{g.total}, g.cells...)
		}
		c.add(g, variables, g.cells)
	}
	for _, e := range c.equations {
		var variables []int
		for _, t := range e.terms {
			variables = append(variables, t.Cell)
		}
		c.add(e, variables, e.cells)
	}
	c.late = len(c.propagators)
	for _, cells := range c.houses {
		c.add(&lock{cells, c.sightsOf(cells)}, cells, cells)
	}
}

func (c *compiler) add(p propagator, variables, cells []int) {
	c.propagators, c.watched, c.scopes = append(c.propagators, p), append(c.watched, variables), append(c.scopes, cells)
	c.blame(1, cells...)
}

// wire lets each variable wake the propagators that watch it, and wakes them all.
func (c *compiler) wire(variables int) {
	words := (len(c.propagators) + 63) / 64
	c.watchers, c.pending = make([]uint64, words*variables), make([]uint64, words)
	for i, watched := range c.watched {
		c.pending[i/64] |= 1 << (i % 64)
		for _, variable := range watched {
			c.watchers[variable*words+i/64] |= 1 << (i % 64)
		}
	}
}

// addSum states a sum over the totals of its parts, since distinct digits can
// make fewer totals than any digits can.
func (c *compiler) addSum(s sum) {
	var factors []int
	byFactor := make(map[int][]int)
	e := &equation{target: s.total}
	for _, t := range s.terms {
		e.cells = append(e.cells, t.Cell)
		if byFactor[t.Factor] == nil {
			factors = append(factors, t.Factor)
		}
		byFactor[t.Factor] = append(byFactor[t.Factor], t.Cell)
	}
	for _, factor := range factors {
		for _, part := range c.parts(byFactor[factor]) {
			if len(part) == len(s.terms) {
				c.Sets(part, func(set Digits) bool { return factor*set.Sum() == s.total })
				return
			}
			for cells := range slices.Chunk(part, largestPart(c.side)) {
				e.terms = append(e.terms, Term{factor, c.totalOf(cells)})
				e.target -= factor * Range(1, len(cells)).Sum()
			}
		}
	}
	e.open = make([]addend, len(e.terms))
	c.equations = append(c.equations, e)
}

// largestPart keeps a part to some hundreds of sets.
func largestPart(side int) int {
	switch {
	case side <= 10:
		return side
	case side <= 12:
		return 4
	}
	return 3
}

// totalOf returns the variable for how far the sum of distinct cells is above its least.
func (c *compiler) totalOf(cells []int) int {
	if len(cells) == 1 {
		return cells[0]
	}
	g, exists := c.totals[setOf(cells)]
	if !exists {
		g = &group{cells: cells, total: len(c.state)}
		least := Range(1, len(cells)).Sum()
		for set := range Subsets(c.side, len(cells)) {
			g.choices = append(g.choices, choice{set, uint8(set.Sum() - least)})
		}
		c.state = append(c.state, 2<<(len(cells)*(c.side-len(cells)))-1)
		c.network.peers = append(c.network.peers, nil)
		c.totals[setOf(cells)], c.groups = g, append(c.groups, g)
	}
	return g.total
}
