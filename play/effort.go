package play

import (
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// A lemma rules a choice out.
type lemma struct {
	choice
	core   []sat.Lit // what it contradicts
	effort int
}

func (l lemma) level() Level {
	const mostForEasy, mostForMedium = 22, 52
	switch {
	case l.effort <= mostForEasy:
		return Easy
	case l.effort <= mostForMedium:
		return Medium
	default:
		return Hard
	}
}

// effort measures how much a person must hold in mind to follow a chain of
// suppositions from some premises. Marks and givens count for little.
func (r *reasoner) effort(premises []sat.Lit, chain []choice) int {
	const perClue, perSupposition, perMarkOrRule = 8, 6, 1
	effort := perSupposition * len(chain)
	for _, l := range premises {
		if r.groups[l].Kind == encode.Clue && !r.givens[l] {
			effort += perClue
		} else {
			effort += perMarkOrRule
		}
	}
	return effort
}
