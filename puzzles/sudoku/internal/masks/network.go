package masks

import "math/bits"

// A propagator removes values that its constraint rules out, and reports false
// if the constraint cannot hold. Once its cells are filled, it must be exact.
type propagator interface{ propagate(*network) bool }

// A network is some variables and the propagators that narrow them.
type network struct {
	// state is all that backtracking restores: the cells' candidates, the values
	// of the parts' totals, and the propagators' counts.
	state []uint64
	cells int
	peers [][]int // by variable; a total has none

	propagators []propagator
	scopes      [][]int // the cells of each
	late        int     // those from here on wait until the others are done

	watchers []uint64 // for each variable, a set of propagators
	pending  []uint64
	placed   []int // variables that have just been decided
	failed   bool

	marks []uint64 // for the nodes of a diagram
	stamp uint64

	weights []float64 // how much each cell has had to do with failures
	bump    float64
}

// keep leaves a variable only some values, and reports whether it has any left.
func (n *network) keep(variable int, values uint64) bool {
	return n.state[variable]&^values == 0 || n.narrow(variable, values)
}

func (n *network) narrow(variable int, values uint64) bool {
	values &= n.state[variable]
	if values == 0 {
		n.failed = true
		return false
	}
	n.state[variable] = values
	if single(values) {
		n.placed = append(n.placed, variable)
	}
	pending := n.pending
	for i, word := range n.watchers[variable*len(pending):][:len(pending)] {
		pending[i] |= word
	}
	return true
}

// settle propagates until nothing changes, and reports false at a contradiction.
// The propagators take turns, so that each sees several changes at once.
func (n *network) settle() bool {
	for next := 0; n.clearPeers(); next++ {
		next = n.nextPending(next)
		if next < 0 {
			return true
		}
		n.run(next)
	}
	n.failed, n.placed = false, n.placed[:0]
	clear(n.pending)
	return false
}

func (n *network) run(i int) {
	const blameForPropagator = 3
	word, bit := i/64, uint64(1)<<(i%64)
	if !n.propagators[i].propagate(n) || n.failed {
		n.failed = true
		n.blame(blameForPropagator, n.scopes[i]...)
	}
	// Its own changes are seldom worth another turn, unless they decide a variable.
	if len(n.placed) == 0 {
		n.pending[word] &^= bit
	}
}

// clearPeers takes the digits that were placed from their cells' peers, and reports whether all is well.
func (n *network) clearPeers() bool {
	for len(n.placed) > 0 && !n.failed {
		cell := n.placed[len(n.placed)-1]
		n.placed = n.placed[:len(n.placed)-1]
		others := ^n.state[cell]
		for _, peer := range n.peers[cell] {
			if !n.keep(peer, others) {
				n.blame(2, cell, peer)
				break
			}
		}
	}
	return !n.failed
}

// nextPending returns the propagator whose turn it is, or -1.
func (n *network) nextPending(from int) int {
	next := n.firstPending(from)
	if next >= 0 && next < n.late {
		return next
	}
	if first := n.firstPending(0); next < 0 || first < n.late {
		return first
	}
	return next
}

func (n *network) firstPending(from int) int {
	for word, skip := from/64, from%64; word < len(n.pending); word, skip = word+1, 0 {
		if rest := n.pending[word] >> skip; rest != 0 {
			return 64*word + skip + bits.TrailingZeros64(rest)
		}
	}
	return -1
}

// blame shares some weight among cells.
func (n *network) blame(weight float64, cells ...int) {
	for _, cell := range cells {
		n.weights[cell] += n.bump * weight / float64(len(cells))
	}
}

// decay makes the failures so far count a little less than those to come.
func (n *network) decay() {
	n.bump *= 1.002
	if n.bump > 1e100 {
		for cell := range n.weights {
			n.weights[cell] /= n.bump
		}
		n.bump = 1
	}
}

// single reports whether a set has at most one member.
func single[T Digits | uint64](set T) bool { return set&(set-1) == 0 }
