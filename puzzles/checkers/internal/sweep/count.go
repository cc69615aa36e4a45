package sweep

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat"
)

const (
	maxBytes   = 512 << 20 // for the states of a count
	stateBytes = 256
)

// A stage is what a plan and a count both know about the nodes so far.
type stage struct {
	profile
	length uint16
}

// A weave stands for the ways to lay strands so far that look alike from below.
type weave struct {
	strands labels // the two ends of a strand have one label
	stage
	sum uint32 // of tags, until the last is past
}

// A uint192 is a number of three words, the lowest first. At most 4 ways at each of
// 85 nodes, and 2¹⁸ for the ends, stay below 2¹⁹².
type uint192 [3]uint64

func (t *uint192) add(other *uint192) {
	var carry uint64
	for i := range t {
		t[i], carry = bits.Add64(t[i], other[i], carry)
	}
}

func (t *uint192) big() *big.Int {
	n := new(big.Int)
	for i := range t {
		n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(t[len(t)-1-i]))
	}
	return n
}

// Count returns the number of the plan's trails for which wanted approves the sum
// of the tags, taken modulo modulus. A trail and its reverse are two.
func (p *Plan) Count(ctx context.Context, modulus int, wanted func(sum int) bool) (*big.Int, error) {
	type entry struct {
		weave
		ways uint192
	}
	layer, next, index := []entry{{ways: uint192{1}}}, []entry(nil), map[weave]int32{}
	var tied []tie
	lastTag, maxStates := 0, budget.Ceiling(maxBytes)/stateBytes
	for node, n := range p.nodes {
		if n.Tag != 0 {
			lastTag = node
		}
	}
	meter := budget.Until(ctx)
	for node, useful := range p.usefulMoves() {
		n := p.nodes[node]
		for i := range layer {
			if !meter.Spend(1) {
				return nil, ctx.Err()
			}
			if len(next) > maxStates {
				return nil, fmt.Errorf("%w: counting these captures takes over %d states", sat.ErrMemory, maxStates)
			}
			e := &layer[i]
			for m := range useful[e.stage].all {
				tied = ties(tied[:0], e.strands, n, m)
				for _, t := range tied {
					w := weave{t.strands.canonical(), stage{e.after(n, m), e.length + uint16(m.length())}, e.sum}
					if t.straight {
						w.sum = (w.sum + uint32(n.Tag)) % uint32(modulus)
					}
					if node == lastTag {
						if !wanted(int(w.sum)) {
							continue
						}
						w.sum = 0
					}
					if at, seen := index[w]; seen {
						next[at].ways.add(&e.ways)
					} else {
						index[w], next = int32(len(next)), append(next, entry{w, e.ways})
					}
				}
			}
		}
		layer, next = next, layer[:0]
		clear(index)
	}
	var count uint192
	for _, e := range layer {
		count.add(&e.ways)
	}
	return count.big(), nil
}

// usefulMoves returns, for each node, the moves that some route makes from each stage.
func (p *Plan) usefulMoves() []map[stage]moveSet {
	useful, onRoute := make([]map[stage]moveSet, len(p.nodes)), []bool{true}
	for node := len(p.nodes) - 1; node >= 0; node-- {
		useful[node] = map[stage]moveSet{}
		before := make([]bool, len(p.layers[node]))
		for at, s := range p.layers[node+1] {
			for w := s.ways; w != 0 && onRoute[at]; w = p.ways[w].next {
				way := p.ways[w]
				from := p.layers[node][way.from]
				before[way.from] = true
				useful[node][stage{from.profile, uint16(from.length)}] |= 1 << way.move
			}
		}
		onRoute = before
	}
	return useful
}

// A tie is the result of pairing off the loose ends at a node.
type tie struct {
	strands  labels
	straight bool // whether up left is paired with down right
}

// ties appends each way to make a move that closes no loop.
func ties(list []tie, strands labels, n Node, m move) []tie {
	// The loose ends are packed as labels too, with up left and down right first.
	loose := strands.at(n.Column) | labels(m.down()>>1)*freshRight<<4 |
		strands.at(n.Column+1)<<8 | labels(m.down()&Left)*freshLeft<<12 |
		labels(m/starts&1)*terminal<<16 | labels(m/ends)*terminal<<20
	return pairOff(list, tie{strands: strands.below(n.Column, m.down(), freshLeft, freshRight)}, loose)
}

func pairOff(list []tie, t tie, loose labels) []tie {
	if loose == 0 {
		return append(list, t)
	}
	first := bits.TrailingZeros64(uint64(loose)) / 4
	a := loose.at(first)
	loose &^= 15 << (4 * first)
	for second := first + 1; loose>>(4*second) != 0; second++ {
		b, rest := loose.at(second), loose&^(15<<(4*second))
		// Joining a strand to itself makes a loop, and joining the terminals ends the trail.
		if b == 0 || a == b && (a != terminal || t.strands|rest != 0) {
			continue
		}
		old, label := min(a, b), max(a, b)
		list = pairOff(list, tie{t.strands.renamed(old, label), t.straight || second == 1}, rest.renamed(old, label))
	}
	return list
}
