package cluesat

import (
	"context"
	"errors"
	"math/big"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// Bind returns an instance with its types hidden.
func (p *Puzzle[I, A]) Bind(in I) Instance {
	bound := Instance{
		kind: p, problem: p.problem(in), extras: p.bindExtras(in),
		spell: optional(p.Spell, in), cause: optional(p.Cause, in),
	}
	if p.Draw != nil {
		bound.draw = func(a *Answer) *draw.Picture { return p.Draw(in, typed[A](a)) }
	}
	return bound
}

// problem binds the functions that the driver calls.
func (p *Puzzle[I, A]) problem(in I) *driver.Problem {
	bound := &driver.Problem{
		Name: p.Name, Verbatim: p.Verbatim, Sorted: p.Layout.Sorted, NativeSorts: p.NativeSorts, Defaults: p.Encodings,

		Validate: optional(p.Validate, in),
		Size:     optional(p.Size, in),
		Weights:  optional(p.Weights, in),
		Route:    optional(p.Route, in),
		Format:   func(a any) string { return p.Format(in, a.(A)) },
		Check:    func(a any) error { return p.Check(in, a.(A)) },
		Model:    func(b *encode.Builder) { p.Model(b, in) },
		Read:     func(v decode.Values) any { return p.Read(in, v) },
		Pivots:   func() []driver.Pivot { return convert(optional(p.Pivots, in)(), Pivot[A].bind) },
	}
	if p.Admit != nil {
		bound.Admit = func(ctx context.Context) error { return p.Admit(ctx, in) }
	}
	if p.ParseAnswer != nil {
		bound.ParseAnswer = func(s *puzzlekit.Scanner) (any, error) { return p.ParseAnswer(s, in) }
	}
	if p.Cost != nil {
		bound.Cost = func(a any) []int { return p.Cost(in, a.(A)) }
	}
	if p.Images != nil {
		bound.Images = func(a any, take func(any) error) error {
			for image := range p.Images(in, a.(A)) {
				if err := take(image); err != nil {
					return err
				}
			}
			return nil
		}
	}
	if p.Fact != nil {
		bound.Fact = func(name string, index, value int) string { return p.Fact(in, name, index, value) }
	}
	if p.Only != nil {
		bound.Only = func(kept []bool) *driver.Problem { return p.problem(p.Only(in, kept)) }
	}
	if p.Play != nil {
		bound.Play = optional(p.Play, in)
	}
	if p.Native != nil {
		bound.Native = func(ctx context.Context, w Work, take func(any) error) error { return p.native(ctx, in, w, take) }
	}
	if p.Total != nil {
		bound.Total = func(ctx context.Context, w Work) (*big.Int, error) {
			if p.Pivots == nil && !w.Share.Whole() {
				return nil, errors.ErrUnsupported
			}
			return p.Total(ctx, in, w)
		}
	}
	return bound
}

func (p *Puzzle[I, A]) native(ctx context.Context, in I, w Work, take func(any) error) error {
	for a, err := range p.Native(ctx, in, w) {
		if err == nil {
			err = take(a)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p Pivot[A]) bind() driver.Pivot {
	bound := driver.Pivot{InAnswer: func(a any) int { return p.Of(a.(A)) }, InModel: p.Derive}
	if p.Derive == nil {
		bound.InModel = func(b *encode.Builder) encode.Int { return b.Named(p.Name, p.Index) }
	}
	return bound
}

// optional binds a function that may be nil, and then gives the zero value.
func optional[I, T any](f func(I) T, in I) func() T {
	return func() (result T) {
		if f == nil {
			return result
		}
		return f(in)
	}
}

func typed[A any](a *Answer) *A {
	if a == nil {
		return nil
	}
	return new(a.Value.(A))
}

func convert[From, To any](all []From, each func(From) To) []To {
	converted := make([]To, len(all))
	for i, x := range all {
		converted[i] = each(x)
	}
	return converted
}
