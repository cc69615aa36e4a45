package matchsticks

import (
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
)

func generate(_ context.Context, r cluesat.Recipe) (Instance, error) {
	const usual = 50
	matches, err := r.Side(usual, 1, maxMatches)
	return Instance{Matches: matches}, err
}

// sample leans toward few matches, where some numbers have no set.
func sample(random *rand.Rand) string {
	return spell(Instance{Matches: random.IntN(1 + random.IntN(60))})
}
