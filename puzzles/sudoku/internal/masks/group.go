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
	state := n.state
	var open [MaxSide]int
	var candidates [MaxSide]Digits
	var placed, once, twice Digits
	size := 0
	for _, cell := range g.cells {
		digits := Digits(state[cell])
		if single(digits) {
			placed |= digits
			continue
		}
		open[size], candidates[size] = cell, digits
		size++
		twice |= once & digits
		once |= digits
	}
	totals := uint64(1)
	if g.total != noTotal {
		totals = state[g.total]
	}

	var supported [MaxSide]Digits
	var reached uint64
	required := ^Digits(0)
	live := g.choices[:state[g.live]]
	for i := 0; i < len(live); {
		c := live[i]
		rest := c.digits ^ placed
		if rest&^once != 0 || totals>>(c.total&63)&1 == 0 || !deal(rest, twice, candidates[:size], &supported) {
			last := len(live) - 1
			live[i], live[last], live = live[last], c, live[:last]
			continue
		}
		required &= rest
		reached |= 1 << (c.total & 63)
		i++
	}
	if state[g.live] = uint64(len(live)); len(live) == 0 {
		return false
	}
	if g.total != noTotal {
		n.keep(g.total, reached)
	}
	for i, cell := range open[:size] {
		n.keep(cell, uint64(supported[i]))
	}
	return required == 0 || g.sights.point(n, uint64(required))
}

// deal reports whether the digits might go one to each cell, as far as hidden
// and naked singles tell. If so it adds what each cell could get to supported.
// The digits that are not in twice have only one place.
func deal(digits, twice Digits, candidates []Digits, supported *[MaxSide]Digits) bool {
	var hands [MaxSide]Digits
	var taken Digits
	for i, hand := range candidates {
		hand &= digits
		if hidden := hand &^ twice; hidden != 0 {
			if hand = hidden; !single(hand) {
				return false
			}
		}
		if single(hand) {
			if hand&^taken == 0 {
				return false
			}
			taken |= hand
		}
		hands[i] = hand
	}
	for i, hand := range hands[:len(candidates)] {
		if !single(hand) {
			hand &^= taken
		}
		supported[i] |= hand
	}
	return true
}
