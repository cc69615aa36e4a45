package matchsticks

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

func model(b *encode.Builder, in Instance) {
	var matches sat.Sum
	var present []sat.Lit
	for _, shape := range shapes(in) {
		copies := b.Int(0, max(in.Matches/shape.Matches(), 1))
		b.Answer("copies", copies)
		matches.Terms = append(matches.Terms, copies.Sum().Times(shape.Matches()).Terms...)
		present = append(present, copies.AtLeast(1))
	}
	b.Rule("at least one block", func() { b.Clause(present...) })
	b.Clue(fmt.Sprint(in.Matches, " matches"), func() { b.Exactly(matches, in.Matches) })
}

func read(in Instance, values decode.Values) (set Set) {
	all := shapes(in)
	for i, copies := range values["copies"] {
		set = append(set, slices.Repeat(all[i:i+1], copies)...)
	}
	return set
}

// size allows for about n shapes, each of which meets every running total up to n.
func size(in Instance) int { return 10 * in.Matches * in.Matches }
