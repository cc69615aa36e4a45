package checkers

import (
	"slices"

	"github.com/cluesat/cluesat/decode"
)

// The model's answer has a list of Booleans for each of these, with the jumps
// numbered as in a network. Exported files rely on that numbering.
const (
	firstList = "first" // by jump: whether the capture begins with it
	thenList  = "then"  // by jump, then by direction: whether the next jump goes that way
)

// A jump leaves a square in a direction.
type jump struct {
	from square
	direction
}

func (j jump) over() square { return j.direction.from(j.from, 1) }
func (j jump) to() square   { return j.direction.from(j.from, 2) }

// A network is the jumps that some black piece could come to make if no other
// were in its way, in reading order and then by direction.
type network struct {
	jumps   []jump
	squares []square                 // that jumps leave
	numbers chart[[directions]int16] // of the jumps from each square, plus 1
}

func networkOf(b Board) *network {
	var reached chart[bool]
	var reach func(q square)
	count := 0
	reach = func(q square) {
		*reached.at(q) = true
		count++
		for d := range directions {
			if to := d.from(q, 2); b.leaps(q, d) && !*reached.at(to) {
				reach(to)
			}
		}
	}
	for q, piece := range b.squares() {
		if piece == Black && !*reached.at(q) {
			reach(q)
		}
	}
	n := &network{jumps: make([]jump, 0, count*int(directions)), squares: make([]square, 0, count)}
	for q := range b.squares() {
		if !*reached.at(q) {
			continue
		}
		before := len(n.jumps)
		for d := range directions {
			if b.leaps(q, d) {
				n.jumps = append(n.jumps, jump{q, d})
				n.numbers.at(q)[d] = int16(len(n.jumps))
			}
		}
		if len(n.jumps) > before {
			n.squares = append(n.squares, q)
		}
	}
	return n
}

// onward returns the jump that goes on from where j lands in a direction, or -1.
func (n *network) onward(j int, d direction) int {
	if d < 0 {
		return -1
	}
	return int(n.numbers.at(n.jumps[j].to())[d]) - 1
}

// leaving returns the jumps from q.
func (n *network) leaving(q square) []int {
	jumps := make([]int, 0, directions)
	for _, number := range n.numbers.at(q) {
		if number > 0 {
			jumps = append(jumps, int(number)-1)
		}
	}
	return jumps
}

// reverse returns the jump back over the same piece.
func (n *network) reverse(j int) int { return n.onward(j, n.jumps[j].opposite()) }

func read(b Board, values decode.Values) (c Capture) {
	n, then := networkOf(b), values[thenList]
	j := slices.Index(values[firstList], 1)
	if j < 0 || j >= len(n.jumps) || len(then) != int(directions)*len(n.jumps) {
		return nil
	}
	for c = append(c, n.jumps[j].from); j >= 0 && len(c) <= len(n.jumps); {
		c = append(c, n.jumps[j].to())
		j = n.onward(j, direction(slices.Index(then[int(directions)*j:][:directions], 1)))
	}
	return c
}

func fact(b Board, name string, index, value int) string {
	switch jumps := networkOf(b).jumps; {
	case value == 1 && name == firstList:
		return "it begins " + Capture{jumps[index].from, jumps[index].to()}.String()
	case value == 1 && name == thenList:
		j, d := jumps[index/int(directions)], direction(index)%directions
		return "it goes " + Capture{j.from, j.to(), d.from(j.to(), 2)}.String()
	}
	return ""
}

func size(b Board) int {
	jumps := len(networkOf(b).jumps)
	return jumps * (60 + 2*jumps)
}
