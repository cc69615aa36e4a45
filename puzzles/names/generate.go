package names

import (
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
)

const usualLength = 10

func generate(_ context.Context, r cluesat.Recipe) (Range, error) {
	length, err := r.Side(usualLength, 1, maxLength)
	if err != nil {
		return Range{}, err
	}
	for {
		one, other := randomName(r.Rand, length), randomName(r.Rand, length)
		if one != other {
			return Range{length, min(one, other), max(one, other)}, nil
		}
	}
}

// randomName has at least half the letters allowed.
func randomName(random *rand.Rand, length int) string {
	name := make([]byte, length-random.IntN(length/2+length%2))
	for i := range name {
		name[i] = byte('a' + random.IntN(alphabet))
	}
	return string(name)
}

// sample takes a few steps from a name that is rich in the letters that carry.
func sample(random *rand.Rand) string {
	const letters = "aabyzzz"
	after := []byte{"amy"[random.IntN(3)]}
	length := 1 + random.IntN(5)
	for range random.IntN(length) {
		after = append(after, letters[random.IntN(len(letters))])
	}
	r, steps := Range{Length: length, After: string(after)}, random.IntN(1+random.IntN(3)*40)
	for r.Before = range following(r.After, length) {
		steps--
		if steps < 0 {
			break
		}
	}
	return spell(r)
}
