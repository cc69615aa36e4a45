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

	cost := loss(b, in, keys, fairPrices(in))
	b.Minimize(cost)
	for _, term := range cost.Terms {
		b.Hint(-term.Lit)
	}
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

// loss returns the sum of the keys' positions, plus the worth of a key for each
// caption that has none.
//
// Stated just so, its minimum takes a pigeonhole proof. So each caption and each
// letter is charged its price once, whether it is used or not, and all the prices
// are given back. That changes no answer's loss, whatever the prices are. But with
// the right ones no weight is negative, and the best answers have every term false.
func loss(b *encode.Builder, in Instance, keys []encode.Int, p prices) sat.Sum {
	worth := worth(in)
	sum := sat.Sum{Base: worth * len(keys)}
	for i, price := range p.caption {
		sum.Base -= price
		sum.Add(price, keys[i].Is(0))
	}
	for l, price := range p.letter {
		taken := takers(keys, l+1)
		sum.Base -= price
		sum.Add(price, -b.Or(taken...))
		for i, caption := range in.Captions {
			sum.Add(position(caption, key(l+1))-worth+p.caption[i]+price, taken[i])
		}
	}
	return sum.Normal()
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
