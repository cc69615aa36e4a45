package date

import (
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// dateName names the answer: the year, the month and the day.
const dateName = "ymd"

func model(b *encode.Builder, from Date) {
	// Every year has a beautiful date: 0b.0b.0b, 0a.1.a0, b.a.ab or 10.01.00,
	// going by its last two digits. So two years are enough.
	b.Prefer(encode.Order)
	year, month, day := b.Int(from.Year, from.Year+1), b.Int(1, 12), b.Int(1, 31)
	date := []encode.Int{year, month, day}
	b.Answer(dateName, date...)
	for _, part := range date {
		b.Minimize(part.Sum())
	}
	y, m, d := numeralOf(b, year), numeralOf(b, month), numeralOf(b, day)

	b.Clue("on or after "+from.String(), func() {
		b.LexLessEq(encode.Consts(from.Year, from.Month, from.Day), date)
	})
	b.Rule("the month has that day", func() {
		for _, short := range []int{4, 6, 9, 11} {
			b.Implies(month.Is(short), day.AtMost(30))
		}
		leap := b.IfThenElse(divides(b, 100, year), divides(b, 400, year), divides(b, 4, year))
		b.Implies(month.Is(2), b.IfThenElse(leap, day.AtMost(29), day.AtMost(28)))
	})
	b.Rule("some spelling is a palindrome or a repeat", func() {
		p := patterns{b: b, equal: map[[2]digit]sat.Lit{}}
		for _, d := range d.spellings(b) {
			for _, m := range m.spellings(b) {
				for _, y := range y.spellings(b) {
					p.allow(slices.Concat(d.digits, m.digits, y.digits), d.valid, m.valid, y.valid)
				}
			}
		}
		b.Clause(p.matches...)
	})
}

func divides(b *encode.Builder, divisor int, x encode.Int) sat.Lit {
	return satisfies(b, x, func(v int) bool { return v%divisor == 0 })
}

func read(_ Date, values decode.Values) Date {
	if ymd := values[dateName]; len(ymd) == 3 {
		return Date{ymd[2], ymd[1], ymd[0]}
	}
	return Date{}
}
