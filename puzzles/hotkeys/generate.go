package hotkeys

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
)

func generate(_ context.Context, recipe cluesat.Recipe) (Instance, error) {
	const usual = 10
	captions, length := cmp.Or(recipe.Width, usual), recipe.Height
	if length == 0 || length == captions && length > MaxLength {
		length = usual
	}
	if captions < 1 || captions > MaxCaptions || length < 1 || length > MaxLength {
		return Instance{}, cluesat.Usagef("the size is up to %d captions of up to %d letters", MaxCaptions, MaxLength)
	}
	var in Instance
	for range captions {
		// With no more letters than captions, the captions have to compete.
		in.Captions = append(in.Captions, randomCaption(recipe.Rand, length, min(captions, letters)))
	}
	return in, nil
}

// randomCaption draws on the first few letters, and like a language favours some.
func randomCaption(rng *rand.Rand, length, few int) string {
	caption := make([]byte, length)
	for i := range caption {
		caption[i] = key(1 + min(rng.IntN(few), rng.IntN(few)))
	}
	return string(caption)
}

func sample(rng *rand.Rand) string {
	in := Instance{Captions: make([]string, 1+rng.IntN(7))}
	few := 1 + rng.IntN(7)
	for i := range in.Captions {
		in.Captions[i] = randomCaption(rng, 1+rng.IntN(5), few)
	}
	return spell(in)
}
