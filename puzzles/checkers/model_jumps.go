package checkers

// A jump leaves a square in a direction.
type jump struct {
	from square
	direction
}

func (j jump) over() square { return j.direction.from(j.from, 1) }
func (j jump) to() square   { return j.direction.from(j.from, 2) }

// possibleOn reports whether j passes over a white piece and lands on none. A
// black piece may have left by then.
func (j jump) possibleOn(b Board) bool {
	return b.at(j.over()) == White && j.to().On(len(b), len(b)) && b.at(j.to()) != White
}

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
			if to := d.from(q, 2); (jump{q, d}).possibleOn(b) && !*reached.at(to) {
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
			if (jump{q, d}).possibleOn(b) {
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
