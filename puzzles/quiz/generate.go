package quiz

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
)

func generate(_ context.Context, recipe cluesat.Recipe) (Instance, error) {
	const usualPupils, usualQuestions = 1000, 15
	pupils, questions := cmp.Or(recipe.Width, usualPupils), recipe.Height
	if questions == 0 || questions == pupils && questions > MaxQuestions {
		questions = usualQuestions
	}
	if pupils < 1 || pupils > MaxPupils || questions < 1 || questions > MaxQuestions {
		return Instance{}, cluesat.Usagef("the size is up to %d pupils by %d questions", MaxPupils, MaxQuestions)
	}
	return guessers(recipe.Rand, pupils, questions), nil
}

// guessers returns a test whose pupils all answer at random, which tells the least.
func guessers(rng *rand.Rand, pupils, questions int) Instance {
	random := func() Sheet { return Sheet(rng.Uint64() >> (MaxQuestions - questions)) }
	in, key := Instance{questions, make([]Pupil, pupils)}, random()
	for i := range in.Pupils {
		sheet := random()
		in.Pupils[i] = Pupil{sheet, in.score(sheet, key)}
	}
	return in
}

func sample(rng *rand.Rand) string {
	questions := 1 + rng.IntN(9)
	in := guessers(rng, 1+rng.IntN(1+rng.IntN(3*questions)), questions)
	if rng.IntN(3) == 0 {
		in.Pupils[rng.IntN(len(in.Pupils))].Score = rng.IntN(questions + 1)
	}
	return spell(in)
}
