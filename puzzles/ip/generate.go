package ip

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat"
)

const usualPieces = 4

func generate(_ context.Context, r cluesat.Recipe) (Pieces, error) {
	count, err := r.Side(usualPieces, 1, maxPieces)
	if err != nil {
		return nil, err
	}
	for random := r.Rand; ; {
		address := fmt.Sprintf("%d.%d.%d.%d", random.IntN(256), random.IntN(256), random.IntN(256), random.IntN(256))
		if len(address) >= count {
			return tear(random, address, count), nil
		}
	}
}

// tear cuts text into count pieces, and shuffles them.
func tear(random *rand.Rand, text string, count int) Pieces {
	cuts := random.Perm(len(text) - 1)[:count-1]
	cuts = append(cuts, len(text)-1)
	slices.Sort(cuts)
	pieces, from := make(Pieces, count), 0
	for i, last := range cuts {
		pieces[i], from = text[from:last+1], last+1
	}
	random.Shuffle(count, func(i, j int) { pieces[i], pieces[j] = pieces[j], pieces[i] })
	return pieces
}

// sample tears up a near-address, whose numbers sit at the edges of the rules.
func sample(random *rand.Rand) string {
	numbers := []string{"0", "1", "2", "00", "10", "11", "25", "26", "99", "100", "199", "249", "250", "255", "256", "300"}
	text := numbers[random.IntN(len(numbers))]
	for range []int{2, 3, 3, 3, 3, 3, 3, 3, 3, 4}[random.IntN(10)] {
		text += "." + numbers[random.IntN(len(numbers))]
	}
	return spell(tear(random, text, 1+random.IntN(min(len(text), 7))))
}
