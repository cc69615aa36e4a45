package names

import (
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
)

// letterName names the answer: Length values, as letterAt gives them.
const letterName = "letter"

func model(b *encode.Builder, r Range) {
	b.Prefer(encode.Binary)
	letters := b.Ints(r.Length, 0, alphabet)
	b.Answer(letterName, letters...)

	b.Rule("no letter follows the end", func() {
		for i := 1; i < len(letters); i++ {
			b.Implies(letters[i-1].Is(0), letters[i].Is(0))
		}
	})
	b.Clue("after "+r.After, func() { b.LexLess(padded(r.After, r.Length), letters) })
	b.Clue("before "+r.Before, func() { b.LexLess(letters, padded(r.Before, r.Length)) })

	b.CountByClasses(func() encode.Classes { return classes(b, r, letters, 0) })
	b.CountShareByClasses(func() encode.Classes { return classes(b, r, letters, pivotDepth(r)) })
}

func padded(name string, length int) []encode.Int {
	letters := make([]encode.Int, length)
	for i := range letters {
		letters[i] = encode.Const(letterAt(name, i))
	}
	return letters
}

func read(_ Range, values decode.Values) string {
	var name []byte
	for _, letter := range values[letterName] {
		if letter == 0 {
			break
		}
		name = append(name, byte('a'+letter-1))
	}
	return string(name)
}

func size(r Range) int { return 130 * r.Length }
