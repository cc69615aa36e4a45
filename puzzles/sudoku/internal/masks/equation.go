package masks

import "math/bits"

// An equation says that multiples of some variables add up to a target. A
// variable's value is the position of its bit.
type equation struct {
	terms  []Term // whose Cell is any variable
	target int
	cells  []int
	open   []addend
}

// An addend is an open term, seen from the end where it adds least.
type addend struct {
	variable, step int
	base           int    // the value at that end
	falling        bool   // whether it is the greatest
	rises          uint64 // how many steps from there the values are
	before         uint64 // what the addends before it can add up to
}

func (e *equation) propagate(n *network) bool {
	slack, excess := e.target, -e.target
	for _, t := range e.terms {
		values := n.state[t.Cell]
		least, most := t.Factor*bits.TrailingZeros64(values), t.Factor*(bits.Len64(values)-1)
		slack, excess = slack-min(least, most), excess+max(least, most)
	}
	if slack < 0 || excess < 0 {
		return false
	}
	// Work from the nearer end of the range, so that the sums fit in a word.
	fromTop := excess < slack
	open := e.open[:0]
	for _, t := range e.terms {
		values := n.state[t.Cell]
		if single(values) {
			continue
		}
		a := addend{variable: t.Cell, step: max(t.Factor, -t.Factor), falling: (t.Factor < 0) != fromTop}
		if a.falling {
			values = bits.Reverse64(values)
		}
		a.base = bits.TrailingZeros64(values)
		a.rises = values >> a.base
		open = append(open, a)
	}
	if gap := min(slack, excess); gap < 64 {
		return balance(n, open, gap)
	}
	for i := range open {
		open[i].keep(n, 2<<(min(slack, excess)/open[i].step)-1)
	}
	return true
}

// balance keeps the values with which the addends can rise by just the gap.
func balance(n *network, open []addend, gap int) bool {
	reached := uint64(1)
	for i := range open {
		a := &open[i]
		a.before, reached = reached, 0
		for rises := a.rises; rises != 0; rises &= rises - 1 {
			reached |= a.before << uint(a.step*bits.TrailingZeros64(rises))
		}
	}
	if reached>>gap&1 == 0 {
		return false
	}
	wanted := uint64(1) << gap
	for i := len(open) - 1; i >= 0; i-- {
		a := &open[i]
		var useful, earlier uint64
		for rises := a.rises; rises != 0; rises &= rises - 1 {
			if from := wanted >> uint(a.step*bits.TrailingZeros64(rises)) & a.before; from != 0 {
				useful, earlier = useful|rises&-rises, earlier|from
			}
		}
		wanted = earlier
		if useful != a.rises {
			a.keep(n, useful)
		}
	}
	return true
}

func (a *addend) keep(n *network, rises uint64) {
	values := rises << a.base
	if a.falling {
		values = bits.Reverse64(values)
	}
	n.keep(a.variable, values)
}
