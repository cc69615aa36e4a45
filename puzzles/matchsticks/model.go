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

// listable is about the most matches whose sets a SAT solver can list.
const listable = 120

func model(b *encode.Builder, in Instance) {
	b.Prefer(encode.Order)
	all := shapes(in)
	copies := make([]encode.Int, len(all))
	var matches sat.Sum
	var present []sat.Lit
	for i, shape := range all {
		copies[i] = b.Int(0, max(in.Matches/shape.Matches(), 1))
		matches.Terms = append(matches.Terms, copies[i].Sum().Times(shape.Matches()).Terms...)
		present = append(present, copies[i].AtLeast(1))
	}
	b.Answer(copiesName, copies...)

	b.Rule("at least one block", func() { b.Clause(present...) })
	counted := b.Clue(fmt.Sprint(in.Matches, " matches"), func() { b.Exactly(matches, in.Matches) })
	if counted && in.Matches <= listable && !b.Complete() {
		guideListing(b, in, copies)
	}
}

// guideListing keeps a live solver out of dead ends. A sum only propagates bounds,
// but an automaton also rules out each remainder that later shapes cannot make up.
func guideListing(b *encode.Builder, in Instance, copies []encode.Int) {
	all := shapes(in)
	b.Redundant("the matches left after each shape", func() {
		spend := func(i, left, copies int) (int, bool) {
			left -= copies * all[i].Matches()
			return left, left >= 0
		}
		b.Automaton(copies, in.Matches, spend, func(left int) bool { return left == 0 })
	})

	// One solver keeps that pace for about the sets of 64 matches. Past that, the
	// numbers of the smallest blocks divide them into cases of like size.
	for _, x := range copies[:max(in.Matches-55, 0)/10] {
		var cases []sat.Lit
		for most := 0; most < x.Max()/5; most = 2*most + 1 {
			cases = append(cases, x.AtMost(most))
		}
		b.Cases(cases...)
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
