package hotkeys

import (
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/sizes"
)

func generate(_ context.Context, r cluesat.Recipe) (Instance, error) {
	captions, length, err := sizes.List(r,
		sizes.Range{Of: "captions", Usual: 10, Most: maxCaptions},
		sizes.Range{Of: "letters", Usual: 10, Most: maxLength})
	if err != nil {
		return Instance{}, err
	}
	var in Instance
	for range captions {
		// With no more letters than captions, the captions have to compete.
		in.Captions = append(in.Captions, randomCaption(r.Rand, length, min(captions, letters)))
	}
	return in, nil
}

// randomCaption draws on the first few letters, and like a language favours some.
func randomCaption(random *rand.Rand, length, few int) string {
	caption := make([]byte, length)
	for i := range caption {
		caption[i] = key(1 + min(random.IntN(few), random.IntN(few)))
	}
	return string(caption)
}

func sample(random *rand.Rand) string {
	in := Instance{Captions: make([]string, 1+random.IntN(7))}
	few := 1 + random.IntN(7)
	for i := range in.Captions {
		in.Captions[i] = randomCaption(random, 1+random.IntN(5), few)
	}
	return spell(in)
}
