package encode

import (
	"context"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Lower spells out all of f's Linears as clauses, in place, treating Native as
// Auto. New variables come after the old ones and are not shown, so the answers
// stay the same.
func Lower(ctx context.Context, f *sat.Formula, e Encodings) error {
	return lower(ctx, f, e.ClausesOnly())
}

func lower(ctx context.Context, f *sat.Formula, e Encodings) error {
	if err := e.validate(); err != nil {
		return err
	}
	shown := sat.Formula{Vars: f.Vars, Show: f.Show}
	b := &Builder{f: f, ctx: ctx}
	var kept []sat.Linear
	err := b.run(func(b *Builder) {
		for _, c := range f.Linears {
			if e.PseudoBoolean == Native && c.Max > 1 && c.Total() < 1<<30 {
				kept = append(kept, c)
			} else {
				b.lowerLinear(c)
			}
		}
	})
	if f.Vars > shown.Vars {
		f.Show = shown.Shown()
	}
	if err == nil {
		f.Linears = kept
	}
	return err
}

func (b *Builder) lowerLinear(c sat.Linear) {
	lits := make([]sat.Lit, len(c.Terms))
	for i, t := range c.Terms {
		lits[i] = t.Lit
	}
	switch {
	case c.Total() != len(lits):
		b.lowerWeighted(c)
	case c.Max == 1 && len(lits) <= 32:
		for i, l := range lits {
			for _, m := range lits[:i] {
				b.Clause(-l, -m)
			}
		}
		if c.Min == 1 {
			b.Clause(lits...)
		}
	default:
		limit := c.Max + 1
		if c.Max == len(lits) {
			limit = c.Min
		}
		count := b.CountUpTo(limit, lits...)
		b.Clause(count.AtLeast(c.Min))
		b.Clause(count.AtMost(c.Max))
	}
}

func (b *Builder) lowerWeighted(c sat.Linear) {
	var number, column []sat.Lit
	for place := 0; c.Total()>>place > 0; place++ {
		for _, t := range c.Terms {
			if t.Weight>>place&1 == 1 {
				column = append(column, t.Lit)
			}
		}
		var carries []sat.Lit
		for len(column) > 1 {
			if len(column) == 2 {
				column = append(column, sat.False)
			}
			odd := b.Xor(column[0], column[1])
			carries = append(carries, b.IfThenElse(odd, column[2], column[0]))
			column = append(column[3:], b.Xor(odd, column[2]))
		}
		number = append(number, b.Or(column...))
		column = slices.Clip(carries)
	}
	bitsAtMost(number, c.Max, b.Clause)
	bitsAtMost(sat.Negate(number), 1<<len(number)-1-c.Min, b.Clause)
}
