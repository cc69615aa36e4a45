package matchsticks

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// copiesName names the answer: for each of the shapes, how many such blocks there are.
const copiesName = "copies"

func model(b *encode.Builder, in Instance) {
	b.Prefer(encode.Order)
	var copies []encode.Int
	var matches sat.Sum
	var present []sat.Lit
	for _, shape := range shapes(in) {
		n := b.Int(0, max(in.Matches/shape.Matches(), 1))
		copies, present = append(copies, n), append(present, n.AtLeast(1))
		matches.Terms = append(matches.Terms, n.Sum().Times(shape.Matches()).Terms...)
	}
	b.Answer(copiesName, copies...)

	total := fmt.Sprint(in.Matches, " matches")
	b.Clue(total, func() { b.Exactly(matches, in.Matches) })
	b.Rule("at least one block", func() { b.Clause(present...) })

	if in.Matches <= listable && !b.Complete() {
		b.Redundant("the matches left can be used up", func() { avoidDeadEnds(b, in, copies) }, total)
	}
}

func read(in Instance, values decode.Values) (set Set) {
	all := shapes(in)
	for i, copies := range values[copiesName] {
		// The values may come from a damaged file.
		if i >= len(all) || copies < 0 || copies > in.Matches/all[i].Matches() {
			return nil
		}
		set = append(set, slices.Repeat(all[i:i+1], copies)...)
	}
	return set
}

// size allows for about n shapes, each of which meets every running total up to n.
// Past a few hundred matches the sum is spelled out with adders instead.
func size(in Instance) int { return 10 * in.Matches * min(in.Matches, 300) }

// shapes returns 1×1 and every larger block that the matches are enough for,
// smallest first. Exported formulas number the shapes in this order.
func shapes(in Instance) []Block {
	all := append(make([]Block, 0, in.Matches), Block{1, 1})
	for a := 1; (Block{a, a}).Matches() <= in.Matches; a++ {
		for b := (Block{a, max(a, 2)}); b.Matches() <= in.Matches; b.B++ {
			all = append(all, b)
		}
	}
	slices.SortFunc(all, bySize)
	return all
}
