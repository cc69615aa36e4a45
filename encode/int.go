package encode

import (
	"cmp"
	"iter"

	"github.com/cluesat/cluesat/sat"
)

// An Int is an integer variable with a range of consecutive values. The zero
// Int is the constant 0.
//
// Is, AtLeast and AtMost may add to the formula on first use, so call them only
// while the model runs. The other methods can be called at any time.
type Int struct {
	least, span int    // the values are least to least+span
	rep         number // x-least; nil for a constant
}

// A number represents a value from 0 to some span, which is at least 1.
type number interface {
	is(v int) sat.Lit      // for 0 ≤ v ≤ span
	atLeast(v int) sat.Lit // for 0 < v ≤ span
	terms() []sat.Term
}

const (
	// maxInt bounds an Int, so that a few of them add up within sat.MaxWeight.
	maxInt = sat.MaxWeight >> 4

	// maxUnary is the most values that get a variable each, unless that is asked for.
	maxUnary = 1 << 10
)

// Const returns the Int that is always v.
func Const(v int) Int { return Int{least: v} }

// Consts returns a constant Int for each value.
func Consts(values ...int) []Int {
	xs := make([]Int, len(values))
	for i, v := range values {
		xs[i] = Const(v)
	}
	return xs
}

// Bit returns the Int that is 1 if l is true, and 0 if not.
func Bit(l sat.Lit) Int {
	switch l {
	case sat.False:
		return Const(0)
	case sat.True:
		return Const(1)
	}
	return Int{0, 1, &order{steps: []sat.Lit{sat.True, l, sat.False}, values: []sat.Lit{-l, l}}}
}

// Prefer sets the representation of the Ints made from now on, Direct, Order or
// Binary, unless the build's settings name one.
func (b *Builder) Prefer(integer Encoding) { b.preferred = integer }

// Int returns a new integer from least to most. Unless the model or the settings
// name a representation, it gets the one that suits its first use.
func (b *Builder) Int(least, most int) Int {
	if least > most || least < -maxInt || most > maxInt {
		b.Failf("an integer cannot range from %d to %d", least, most)
	}
	switch encoding := cmp.Or(b.settings.Encodings.Integer, b.preferred); encoding {
	case Direct:
		return b.directInt(least, most)
	case Order:
		return b.orderInt(least, most)
	case Binary:
		return b.binaryInt(least, most)
	case Auto:
	default:
		b.Failf("%q is not a representation of integers", encoding)
	}
	return b.adaptiveInt(least, most)
}

// Ints returns n new integers from least to most.
func (b *Builder) Ints(n, least, most int) []Int {
	if n < 0 {
		b.Failf("cannot make %d integers", n)
	}
	b.Afford(n)
	xs := make([]Int, n)
	for i := range xs {
		xs[i] = b.Int(least, most)
	}
	return xs
}

// Min returns the least value in x's range.
func (x Int) Min() int { return x.least }

// Max returns the greatest value in x's range.
func (x Int) Max() int { return x.least + x.span }

// Plus returns x+k, which shares x's variables. Its range must fit in an int.
func (x Int) Plus(k int) Int {
	x.least += k
	return x
}

// Is returns a literal that is true exactly when x = v.
func (x Int) Is(v int) sat.Lit {
	switch {
	case v < x.Min() || v > x.Max():
		return sat.False
	case x.span == 0:
		return sat.True
	}
	return x.rep.is(v - x.least)
}

// AtLeast returns a literal that is true exactly when x ≥ v.
func (x Int) AtLeast(v int) sat.Lit {
	if v <= x.Min() || v > x.Max() {
		return sat.Bool(v <= x.Min())
	}
	return x.rep.atLeast(v - x.least)
}

// AtMost returns a literal that is true exactly when x ≤ v.
func (x Int) AtMost(v int) sat.Lit {
	if v >= x.Max() {
		return sat.True
	}
	return -x.AtLeast(v + 1)
}

// Sum returns x as a linear expression. Each value of x goes with just one
// assignment to the variables in it.
func (x Int) Sum() sat.Sum {
	if x.span == 0 {
		return sat.Sum{Base: x.least}
	}
	return sat.Sum{Base: x.least, Terms: x.rep.terms()}
}

// Value returns what x is in m.
func (x Int) Value(m sat.Model) int { return x.Sum().Value(m) }

// values yields x's range in increasing order.
func (x Int) values() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range x.span + 1 {
			if !yield(x.least + i) {
				return
			}
		}
	}
}
