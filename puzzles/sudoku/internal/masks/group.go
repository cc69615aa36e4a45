package masks

// A group is some cells with distinct digits, and the sets of digits that they
// could hold together: a cage, a renban line, or a part of a longer sum.
type group struct {
	cells   []int
	choices []choice // those that are still possible come first
	live    int      // the slot that counts those
	total   int      // the variable for the sum of the digits
	sights  sights
}

// noTotal is the total of a group that is in no equation.
const noTotal = -1

// A choice is a set of digits, and which value of the group's total it makes.
type choice struct {
	digits Digits
	total  uint8
}

func (g *group) propagate(n *network) bool {
	var open [MaxSide]int
	var h hands
	var placed, once, twice Digits
	for _, cell := range g.cells {
		digits := Digits(n.state[cell])
		if single(digits) {
			placed |= digits
			continue
		}
		open[h.size] = cell
		h.add(digits)
		twice |= once & digits
		once |= digits
	}
	totals := uint64(1)
	if g.total != noTotal {
		totals = n.state[g.total]
	}

	var reached uint64
	required := ^Digits(0)
	live := g.choices[:n.state[g.live]]
	for i := 0; i < len(live); {
		c := live[i]
		rest := c.digits ^ placed
		if rest&^once != 0 || totals>>(c.total&63)&1 == 0 || !h.deal(rest, twice) {
			live = drop(live, i)
			continue
		}
		required &= rest
		reached |= 1 << (c.total & 63)
		i++
	}
	n.state[g.live] = uint64(len(live))
	if len(live) == 0 {
		return false
	}
	if g.total != noTotal {
		n.keep(g.total, reached)
	}
	for i, cell := range open[:h.size] {
		n.keep(cell, uint64(h.supportOf(i)))
	}
	return required == 0 || g.sights.point(n, uint64(required))
}
