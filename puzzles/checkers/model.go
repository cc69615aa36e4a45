package checkers

import (
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// A path holds the model's variables, by jump.
type path struct {
	*network
	taken, first, last []sat.Lit
	then               [][directions]sat.Lit // whether the next jump goes that way
	captures           []sat.Lit             // whether the jump or its reverse is taken
	startsAt           chart[sat.Lit]
}

func model(b *encode.Builder, board Board) {
	p := newPath(b, board)

	b.Rule("one jump comes first", func() { b.ExactlyOne(p.first...) })
	b.Rule("a jump is the first or follows one other", func() {
		for j := range p.jumps {
			b.ExactlyOne(append(p.leadingTo(j), p.first[j], -p.taken[j])...)
		}
	})
	b.Rule("a jump is the last or is followed by one other", func() {
		for j := range p.jumps {
			b.ExactlyOne(append(p.then[j][:], p.last[j], -p.taken[j])...)
		}
	})
	b.Rule("a piece is captured once", func() {
		for j := range p.jumps {
			if back := p.reverse(j); j < back {
				b.Clause(-p.taken[j], -p.taken[back])
			}
		}
	})
	b.Rule("no jumps form a loop of their own", func() {
		b.Lazily(func() { p.rank(b) }, sat.Lazy{Cuts: p.cuts})
	})
	for _, q := range p.squares {
		if board.at(q) == Black {
			b.Clue("the black piece on "+q.String(), func() {
				for _, j := range p.leaving(q) {
					b.Implies(p.captures[j], *p.startsAt.at(q))
				}
			})
		}
	}
	b.Redundant("only its ends leave a square with an odd number of captures around it", func() { p.parity(b) })
	b.Redundant("a piece stays on its lattice", func() { p.oneLattice(b) })
	b.Minimize(b.Count(p.captured(b)...).Sum().Times(-1))
}

func newPath(b *encode.Builder, board Board) *path {
	p := &path{network: networkOf(board)}
	n := len(p.jumps)
	p.taken, p.last = b.Bools(n), b.Bools(n)
	p.first, p.captures, p.then = make([]sat.Lit, n), make([]sat.Lit, n), make([][directions]sat.Lit, n)
	boolIf := func(possible bool) sat.Lit {
		if possible {
			return b.Bool()
		}
		return sat.False
	}
	for j, jump := range p.jumps {
		p.first[j] = boolIf(board.at(jump.from) == Black)
		for d := range directions {
			p.then[j][d] = boolIf(d != jump.opposite() && p.onward(j, d) >= 0)
		}
		if back := p.reverse(j); j < back {
			p.captures[j] = b.Or(p.taken[j], p.taken[back])
			p.captures[back] = p.captures[j]
			b.Hint(p.captures[j])
		}
		b.AnswerBools(thenName, p.then[j][:]...)
	}
	b.AnswerBools(firstName, p.first...)
	b.Cases(p.first...)
	b.Cases(p.last...)
	for _, q := range p.squares {
		*p.startsAt.at(q) = b.Or(pick(p.first, p.leaving(q))...)
	}
	for _, q := range crossroads(board) {
		var ways []sat.Lit
		for _, j := range p.leaving(q) {
			if d := p.jumps[j].direction; d == upLeft || d == downRight {
				ways = append(ways, p.then[p.reverse(j)][d.opposite()])
			}
		}
		b.AnswerBools(straightName, b.Or(ways...))
	}
	return p
}

func pick(lits []sat.Lit, indexes []int) []sat.Lit {
	picked := make([]sat.Lit, len(indexes))
	for i, index := range indexes {
		picked[i] = lits[index]
	}
	return picked
}

// arriving returns the jumps that land on q.
func (p *path) arriving(q square) (jumps []int) {
	for _, j := range p.leaving(q) {
		jumps = append(jumps, p.reverse(j))
	}
	return jumps
}

// leadingTo returns the literals that have j follow another jump.
func (p *path) leadingTo(j int) (lits []sat.Lit) {
	for _, before := range p.arriving(p.jumps[j].from) {
		lits = append(lits, p.then[before][p.jumps[j].direction])
	}
	return lits
}

func size(b Board) int {
	jumps := len(networkOf(b).jumps)
	return jumps * (60 + 2*jumps)
}
