package phone

import (
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
)

func generate(_ context.Context, r cluesat.Recipe) (Instance, error) {
	const usual, most = 30, 1_000_000
	size, err := r.Side(usual, 1, most)
	if err != nil {
		return Instance{}, err
	}
	return describe(r.Rand, randomNumber(r.Rand), size), nil
}

func randomNumber(random *rand.Rand) (n Number) {
	for i := range n {
		n[i] = random.IntN(10)
	}
	return n
}

func randomRelation(random *rand.Rand) Relation {
	return Relation{Left: 1 + random.IntN(Length), Sign: Less + Sign(random.IntN(int(GreaterOrEqual))), Right: 1 + random.IntN(Length)}
}

// describe returns random relations that are true of n.
func describe(random *rand.Rand, n Number, size int) (in Instance) {
	for len(in.Relations) < size {
		if r := randomRelation(random); r.Left != r.Right && r.Sign.Holds(n[r.Left-1], n[r.Right-1]) {
			in.Relations = append(in.Relations, r)
		}
	}
	return in
}

// sample ties each digit after the second to an earlier one, which leaves at
// most 100 numbers, and then adds a few relations that may clash.
func sample(random *rand.Rand) string {
	var in Instance
	shuffled := random.Perm(Length)
	for i := 2; i < Length; i++ {
		in.Relations = append(in.Relations, Relation{Left: 1 + shuffled[i], Sign: Equal, Right: 1 + shuffled[random.IntN(i)]})
	}
	for range random.IntN(4) {
		in.Relations = append(in.Relations, randomRelation(random))
	}
	return spell(in)
}
