package matchsticks

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
)

func generate(_ context.Context, recipe cluesat.Recipe) (Instance, error) {
	const usual = 50
	in := Instance{Matches: cmp.Or(recipe.Width, usual)}
	if validate(in) != nil || recipe.Width != recipe.Height {
		return Instance{}, cluesat.Usagef("the size is one number of matches, up to %d", MaxMatches)
	}
	return in, nil
}

// sample leans toward few matches, where some numbers have no set.
func sample(rng *rand.Rand) string { return spell(Instance{Matches: rng.IntN(1 + rng.IntN(60))}) }
