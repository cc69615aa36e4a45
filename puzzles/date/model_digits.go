package date

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// A digit has a literal for each of its values.
type digit [10]sat.Lit

// A numeral is an integer and its digits, with as many as its greatest value has.
type numeral struct {
	encode.Int
	digits []digit
}

func numeralOf(b *encode.Builder, x encode.Int) numeral {
	n := numeral{Int: x}
	for place := 1; place <= x.Max(); place *= 10 {
		var d digit
		for value := range d {
			d[value] = satisfies(b, x, func(v int) bool { return v/place%10 == value })
		}
		n.digits = slices.Insert(n.digits, 0, d)
	}
	return n
}

// satisfies returns a literal that is true exactly when x passes a test.
func satisfies(b *encode.Builder, x encode.Int, test func(int) bool) sat.Lit {
	var values []sat.Lit
	for v := x.Min(); v <= x.Max(); v++ {
		if test(v) {
			values = append(values, x.Is(v))
		}
	}
	return b.Or(values...)
}

// A spelling is some last digits of a number, which may stand for it if valid is true.
type spelling struct {
	digits []digit
	valid  sat.Lit
}

// spellings are the last two digits, and all the digits but leading zeros. That
// serves a day, a month and a year alike.
func (n numeral) spellings(b *encode.Builder) []spelling {
	var all []spelling
	for length, least := 1, 1; length <= len(n.digits); length, least = length+1, least*10 {
		valid := sat.True
		if length != 2 {
			valid = b.And(n.AtLeast(least), n.AtMost(10*least-1))
		}
		if valid != sat.False {
			all = append(all, spelling{n.digits[len(n.digits)-length:], valid})
		}
	}
	return all
}

// patterns collects the ways for a date to be beautiful.
type patterns struct {
	b       *encode.Builder
	matches []sat.Lit // each implies that some text fits some pattern
	equal   map[[2]digit]sat.Lit
}

// allow adds the ways for one text, which counts only if the conditions hold.
func (p *patterns) allow(text []digit, conditions ...sat.Lit) {
	n := len(text)
	p.add(text, conditions, func(i int) int { return n - 1 - i })
	for period := 1; period < n; period++ {
		if n%period == 0 {
			p.add(text, conditions, func(i int) int { return i % period })
		}
	}
}

// add adds the pattern in which each digit equals its twin.
func (p *patterns) add(text []digit, conditions []sat.Lit, twin func(position int) int) {
	conditions = slices.Clone(conditions)
	for i, d := range text {
		if twin(i) < i {
			conditions = append(conditions, p.same(text[twin(i)], d))
		}
	}
	p.matches = append(p.matches, p.b.And(conditions...))
}

// same returns a literal that can be true only if two digits are equal.
func (p *patterns) same(d, e digit) sat.Lit {
	pair := [2]digit{d, e}
	if p.equal[pair] == 0 {
		p.equal[pair] = p.b.Bool()
		for value := range d {
			p.b.Clause(-p.equal[pair], -d[value], e[value])
		}
	}
	return p.equal[pair]
}
