package encode

import "github.com/cluesat/cluesat/sat"

// Negated returns -x, which shares x's variables.
func (x Int) Negated() Int {
	switch rep := x.rep.(type) {
	case nil:
		return Const(-x.least)
	case mirror:
		return Int{-x.Max(), x.span, rep.image.rep}
	}
	return Int{-x.Max(), x.span, mirror{Int{0, x.span, x.rep}}}
}

// A mirror is the span of its image, less that image.
type mirror struct{ image Int }

func (x mirror) is(v int) sat.Lit { return x.image.Is(x.image.span - v) }

func (x mirror) atLeast(v int) sat.Lit { return x.image.AtMost(x.image.span - v) }

func (x mirror) terms() []sat.Term {
	return append(x.image.Sum().Times(-1).Terms, sat.Term{Weight: x.image.span, Lit: sat.True})
}
