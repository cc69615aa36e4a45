package quiz

import (
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/sizes"
)

func generate(_ context.Context, r cluesat.Recipe) (Instance, error) {
	pupils, questions, err := sizes.List(r,
		sizes.Range{Of: "pupils", Usual: 1000, Most: maxPupils},
		sizes.Range{Of: "questions", Usual: 15, Most: maxQuestions})
	if err != nil {
		return Instance{}, err
	}
	return guessers(r.Rand, pupils, questions), nil
}

// guessers returns a test whose pupils all answer at random, which tells the least.
func guessers(random *rand.Rand, pupils, questions int) Instance {
	guess := func() Sheet { return Sheet(random.Uint64() >> (maxQuestions - questions)) }
	in, key := Instance{questions, make([]Pupil, pupils)}, guess()
	for i := range in.Pupils {
		sheet := guess()
		in.Pupils[i] = Pupil{sheet, in.score(sheet, key)}
	}
	return in
}

func sample(random *rand.Rand) string {
	questions := 1 + random.IntN(9)
	in := guessers(random, 1+random.IntN(1+random.IntN(3*questions)), questions)
	if random.IntN(3) == 0 {
		in.Pupils[random.IntN(len(in.Pupils))].Score = random.IntN(questions + 1)
	}
	return spell(in)
}
