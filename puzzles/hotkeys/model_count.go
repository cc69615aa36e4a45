package hotkeys

import (
	"math/big"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// letterSets lets one model stand for many answers. It takes the captions a few
// at a time, and puts two answers in one class if each such team has the same set
// of letters in both. Ten equal captions then make 252 classes of 3,628,800 answers.
func letterSets(b *encode.Builder, in Instance, keys []encode.Int) encode.Classes {
	const teamSize = 5
	var uses []sat.Lit
	for team := range slices.Chunk(keys, teamSize) {
		for letter := 1; letter <= letters; letter++ {
			uses = append(uses, b.Or(takers(team, letter)...))
		}
		b.Redundant("a team has a letter for each key", func() {
			b.Exactly(sat.Tally(append(takers(team, 0), uses[len(uses)-letters:]...)...), len(team))
		})
	}
	size := func(m sat.Model) *big.Int {
		ways := big.NewInt(1)
		for first := 0; first < len(keys); first += teamSize {
			team := in.Captions[first:min(first+teamSize, len(keys))]
			dealt, positions := make(Keys, len(team)), 0
			for i, caption := range team {
				dealt[i] = key(keys[first+i].Value(m))
				positions += position(caption, dealt[i])
			}
			ways.Mul(ways, big.NewInt(redeals(team, dealt, positions)))
		}
		return ways
	}
	return encode.Classes{By: uses, Size: size}
}

// redeals counts the ways to deal these keys to the captions, with that sum of positions.
func redeals(captions []string, keys Keys, positions int) (ways int64) {
	if len(captions) == 0 && positions == 0 {
		return 1
	}
	for i, k := range keys {
		at := position(captions[0], k)
		if (at > 0 || k == 0) && !slices.Contains(keys[:i], k) {
			keys[0], keys[i] = k, keys[0]
			ways += redeals(captions[1:], keys[1:], positions-at)
			keys[0], keys[i] = keys[i], k
		}
	}
	return ways
}
