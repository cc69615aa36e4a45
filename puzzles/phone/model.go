package phone

import (
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
)

// digitName names the answer: the digits from the left.
const digitName = "digit"

func model(b *encode.Builder, in Instance) {
	b.Prefer(encode.Order)
	digits := b.Ints(Length, 0, 9)
	b.Answer(digitName, digits...)

	for _, r := range in.Relations {
		b.Clue(r.quote(), func() { relate(b, digits[r.Left-1], r.Sign, digits[r.Right-1]) })
	}
	b.CountByClasses(func() encode.Classes { return orderings(b, related(digits, in, 0)) })
	b.CountShareByClasses(func() encode.Classes { return orderings(b, related(digits, in, pivotDigits)) })
}

func relate(b *encode.Builder, x encode.Int, sign Sign, y encode.Int) {
	switch sign {
	case Less:
		b.Less(x, y)
	case Greater:
		b.Less(y, x)
	case LessOrEqual:
		b.LessEq(x, y)
	case GreaterOrEqual:
		b.LessEq(y, x)
	case Equal:
		b.Equal(x, y)
	case NotEqual:
		b.NotEqual(x, y)
	}
}

func read(_ Instance, values decode.Values) (n Number) {
	copy(n[:], values[digitName])
	return n
}
