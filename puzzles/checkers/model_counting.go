package checkers

import (
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// parity is Euler's argument: a path leaves each square as often as it arrives,
// except where it starts and ends. It bounds the captures without a search
// through their orders.
func (p *path) parity(b *encode.Builder) {
	var ends []sat.Lit
	for _, q := range p.squares {
		end, odd := b.Or(pick(p.last, p.arriving(q))...), *p.startsAt.at(q)
		for _, j := range p.leaving(q) {
			odd = b.Xor(odd, p.captures[j])
		}
		b.Equiv(odd, end)
		ends = append(ends, end)
	}
	b.ExactlyOne(ends...)
}

func (p *path) oneLattice(b *encode.Builder) {
	var starts, captures [lattices][]sat.Lit
	for _, q := range p.squares {
		starts[lattice(q)] = append(starts[lattice(q)], *p.startsAt.at(q))
		captures[lattice(q)] = append(captures[lattice(q)], pick(p.captures, p.leaving(q))...)
	}
	for i := range lattices {
		played := b.Or(starts[i]...)
		for _, capture := range captures[i] {
			b.Implies(capture, played)
		}
	}
}

// captured has a true literal for each captured piece. A lattice passes over just
// one square of each 2×2 block, so one literal a block serves all the lattices.
func (p *path) captured(b *encode.Builder) (captured []sat.Lit) {
	var blocks [1 << (2 * blockBits)][]sat.Lit
	for j, jump := range p.jumps {
		if j < p.reverse(j) {
			block := blockOf(jump.over())
			blocks[block] = append(blocks[block], p.captures[j])
		}
	}
	for _, block := range blocks {
		if block != nil {
			captured = append(captured, b.Or(block...))
		}
	}
	return captured
}

// blockBits is enough to number the blocks along one side.
const blockBits = 4

// blockOf numbers the 2×2 blocks in Z order, so that the partial counts are of
// compact regions, about which parity has something to say.
func blockOf(q square) (block int) {
	for bit := range blockBits {
		block |= (q.Row/2>>bit&1<<1 | q.Column/2>>bit&1) << (2 * bit)
	}
	return block
}
