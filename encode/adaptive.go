package encode

// An integer that takes its representation from its first use: direct if that
// asks for a value, order if it asks for a bound, and in a sum direct while the
// values are few and binary beyond. Later uses of another kind get their
// literals on top of that one.

import "github.com/cluesat/cluesat/sat"

// maxSummand is the most values that get a variable each for the sake of a sum.
const maxSummand = 1 << 6

type adaptive struct {
	b      *Builder
	span   int
	chosen number // nil until the first use
}

func (b *Builder) adaptiveInt(least, most int) Int {
	if most-least <= 1 {
		return b.orderInt(least, most)
	}
	x := &adaptive{b: b, span: most - least}
	b.adaptives = append(b.adaptives, x)
	return Int{least, x.span, x}
}

// choose returns x's representation. If it has none yet, it takes the one that
// unary makes, or the binary one if it has limit values or more.
func (x *adaptive) choose(unary func(b *Builder, least, most int) Int, limit int) number {
	if x.chosen == nil {
		if x.span >= limit {
			unary = (*Builder).binaryInt
		}
		x.chosen = unary(x.b, 0, x.span).rep
	}
	return x.chosen
}

func (x *adaptive) is(v int) sat.Lit { return x.choose((*Builder).directInt, maxUnary).is(v) }

func (x *adaptive) atLeast(v int) sat.Lit {
	return x.choose((*Builder).orderInt, maxUnary).atLeast(v)
}

func (x *adaptive) terms() []sat.Term { return x.choose((*Builder).directInt, maxSummand).terms() }

// representation returns what stands for x, which is an *adaptive only if x has
// not been used yet.
func (x Int) representation() number {
	if a, ok := x.rep.(*adaptive); ok && a.chosen != nil {
		return a.chosen
	}
	return x.rep
}

// settle gives variables to the integers that have none yet, and puts the named
// ones into the answer.
func (b *Builder) settle() {
	if b.rivalry != nil {
		b.countClique()
	}
	if b.timeline != nil {
		for _, x := range b.timeline.times {
			x.settle()
		}
		b.f.Lazy = append(b.f.Lazy, b.timeline.Seal())
		b.Hint(b.timeline.Hints()...)
	}
	for _, x := range b.adaptives {
		if x.chosen == nil {
			x.terms()
		}
	}
	b.showNamed()
}
