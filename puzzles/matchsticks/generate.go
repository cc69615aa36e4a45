package matchsticks

import (
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
)

func generate(_ context.Context, recipe cluesat.Recipe) (Instance, error) {
	const usual = 50
	matches, err := recipe.Side(usual, 1, MaxMatches)
	return Instance{Matches: matches}, err
}

// sample leans toward few matches, where some numbers have no set.
func sample(rng *rand.Rand) string { return spell(Instance{Matches: rng.IntN(1 + rng.IntN(60))}) }
