package matchsticks

import "github.com/cluesat/cluesat/encode"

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
