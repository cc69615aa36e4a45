package matchsticks

import (
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// listable is about the most matches whose sets a SAT solver can list.
const listable = 120

// avoidDeadEnds follows the matches that are left after each shape. A sum only
// propagates bounds, but this rules out each remainder that later shapes cannot make up.
func avoidDeadEnds(b *encode.Builder, in Instance, copies []encode.Int) {
	all := shapes(in)
	spend := func(i, left, copies int) (int, bool) {
		left -= copies * all[i].Matches()
		return left, left >= 0
	}
	b.Automaton(copies, in.Matches, spend, func(left int) bool { return left == 0 })
}

// divideListing keeps each solver's list short, by cases on how many there are of
// the smallest blocks. Few of a block is the common case, so the ranges double.
func divideListing(b *encode.Builder, in Instance, copies []encode.Int) {
	const (
		oneSolver = 64 // the most matches whose sets one solver lists at full pace
		perShape  = 10 // how many more call for cases on one more shape
		rare      = 5  // one case takes all that spend over a fifth of the matches on the shape
	)
	for shape := 0; oneSolver+shape*perShape < in.Matches; shape++ {
		var cases []sat.Lit
		for most := 0; most < copies[shape].Max()/rare; most = 2*most + 1 {
			cases = append(cases, copies[shape].AtMost(most))
		}
		b.Cases(cases...)
	}
}
