package hotkeys

import (
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// keyName names the answer: for each caption, the number of its key.
const keyName = "key"

func model(b *encode.Builder, in Instance) {
	keys := make([]encode.Int, len(in.Captions))
	for i, caption := range in.Captions {
		choices := []sat.Lit{b.Bool()} // no key, and then a to z
		for letter := 1; letter <= letters; letter++ {
			if position(caption, key(letter)) > 0 {
				choices = append(choices, b.Bool())
			} else {
				choices = append(choices, sat.False)
			}
		}
		keys[i] = b.OneOf(0, choices)
	}
	b.Answer(keyName, keys...)

	b.Rule("no two captions have the same key", func() {
		for letter := 1; letter <= letters; letter++ {
			b.AtMostOne(takers(keys, letter)...)
		}
	})

	// The most keys come first, and then the least sum of positions.
	cost := sat.Tally(takers(keys, 0)...).Times(worth(in))
	for i, caption := range in.Captions {
		for letter := 1; letter <= letters; letter++ {
			cost.Add(position(caption, key(letter)), keys[i].Is(letter))
		}
	}
	b.Minimize(repriced(b, in, keys, cost, fairPrices(in)))

	b.CountByClasses(func() encode.Classes { return letterSets(b, in, keys) })
}

// takers returns, for each caption, whether it has that choice.
func takers(keys []encode.Int, choice int) []sat.Lit {
	lits := make([]sat.Lit, len(keys))
	for i, k := range keys {
		lits[i] = k.Is(choice)
	}
	return lits
}

func read(_ Instance, values decode.Values) (keys Keys) {
	for _, number := range values[keyName] {
		keys = append(keys, key(number))
	}
	return keys
}

// size allows for each usable letter in two "at most one" constraints and a gate.
func size(in Instance) (literals int) {
	for _, caption := range in.Captions {
		literals += 16 * min(len(caption), letters)
	}
	return literals
}
