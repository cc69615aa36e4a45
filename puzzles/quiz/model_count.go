package quiz

import (
	"math/big"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// alikeQuestions lets one model stand for many keys. Two questions are alike if
// every pupil gets both right or both wrong whenever the first pupil does. Within
// such a group only the number that the first pupil has right matters, so the model
// puts those in front, and stands for every choice of as many.
func alikeQuestions(b *encode.Builder, in Instance, yes []sat.Lit) encode.Classes {
	var first Sheet
	if len(in.Pupils) > 0 {
		first = in.Pupils[0].Sheet
	}
	var groups [][]sat.Lit
	var leaders []int
	for q, right := range rightAnswers(yes, first) {
		g := slices.IndexFunc(leaders, func(leader int) bool {
			return !slices.ContainsFunc(in.Pupils, func(p Pupil) bool { return (p.Sheet ^ first).Yes(q) != (p.Sheet ^ first).Yes(leader) })
		})
		if g < 0 {
			groups, leaders = append(groups, []sat.Lit{right}), append(leaders, q)
			continue
		}
		b.Implies(right, groups[g][len(groups[g])-1])
		groups[g] = append(groups[g], right)
	}
	size := func(m sat.Model) *big.Int {
		ways, choices := big.NewInt(1), new(big.Int)
		for _, group := range groups {
			if right := slices.IndexFunc(group, func(l sat.Lit) bool { return !m.Holds(l) }); right > 0 {
				ways.Mul(ways, choices.Binomial(int64(len(group)), int64(right)))
			}
		}
		return ways
	}
	return encode.Classes{Size: size}
}
