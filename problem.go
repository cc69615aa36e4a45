package cluesat

import (
	"context"
	"errors"
	"math/big"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// A problem is a Puzzle's functions, bound to one instance and with its types
// hidden, so that the driver is compiled once and not for each puzzle. An
// optional function that the puzzle lacks gives the zero value.
type problem interface {
	traits() traits
	String() string
	validate() error

	format(answer any) string
	check(answer any) error
	parseAnswer(*puzzlekit.Scanner) (any, error)
	cost(answer any) []int
	line(answer any) string
	draw(answer any) *draw.Picture

	model(*encode.Builder)
	read(decode.Values) any
	images(answer any) []any
	fact(name string, index, value int) string
	pivots() []Pivot[any]
	only(kept []bool) problem

	native(context.Context, Work, sink) error
	total(context.Context, Work) (*big.Int, error)
	survey(context.Context, Work) (Report, error)

	Size() int
	TooMany() bool
	Cause() string
}

// traits are what the driver needs to know of a puzzle besides its functions.
type traits struct {
	*Info
	can                    Abilities
	defaults               encode.Encodings
	hasImages, nativeSorts bool
}

func (p *Puzzle[I, A]) bind(in I) instance { return instance{&bound[I, A]{p, in}} }

type bound[I, A any] struct {
	p  *Puzzle[I, A]
	in I
}

func (b *bound[I, A]) traits() traits {
	return traits{&b.p.Info, b.p.Abilities(), b.p.Encodings, b.p.Images != nil, b.p.NativeSorts}
}

func (b *bound[I, A]) String() string           { return b.p.Spell(b.in) }
func (b *bound[I, A]) format(a any) string      { return b.p.Format(b.in, a.(A)) }
func (b *bound[I, A]) check(a any) error        { return b.p.Check(b.in, a.(A)) }
func (b *bound[I, A]) model(to *encode.Builder) { b.p.Model(to, b.in) }
func (b *bound[I, A]) read(v decode.Values) any { return b.p.Read(b.in, v) }
func (b *bound[I, A]) validate() error          { return ask(b.p.Validate, b.in) }
func (b *bound[I, A]) Size() int                { return ask(b.p.Size, b.in) }
func (b *bound[I, A]) TooMany() bool            { return ask(b.p.TooMany, b.in) }
func (b *bound[I, A]) Cause() string            { return ask(b.p.Cause, b.in) }

func ask[I, T any](optional func(I) T, in I) (result T) {
	if optional == nil {
		return result
	}
	return optional(in)
}

// typed returns nil unless answer is an A.
func typed[A any](answer any) *A {
	if a, ok := answer.(A); ok {
		return &a
	}
	return nil
}

func (b *bound[I, A]) parseAnswer(s *puzzlekit.Scanner) (any, error) {
	if b.p.ParseAnswer == nil {
		return nil, errors.ErrUnsupported
	}
	return b.p.ParseAnswer(s, b.in)
}

func (b *bound[I, A]) cost(answer any) []int {
	if a, ok := answer.(A); ok && b.p.Cost != nil {
		return b.p.Cost(b.in, a)
	}
	return nil
}

func (b *bound[I, A]) line(a any) string {
	if b.p.Line == nil {
		return ""
	}
	return string(b.p.Line(nil, b.in, typed[A](a)))
}

func (b *bound[I, A]) draw(a any) *draw.Picture {
	if b.p.Draw == nil {
		return nil
	}
	return b.p.Draw(b.in, typed[A](a))
}

func (b *bound[I, A]) images(a any) (all []any) {
	for _, image := range b.p.Images(b.in, a.(A)) {
		all = append(all, image)
	}
	return all
}

func (b *bound[I, A]) fact(name string, index, value int) string {
	if b.p.Fact == nil {
		return ""
	}
	return b.p.Fact(b.in, name, index, value)
}

func (b *bound[I, A]) pivots() (all []Pivot[any]) {
	for _, pivot := range ask(b.p.Pivots, b.in) {
		of := func(a any) int { return pivot.Of(a.(A)) }
		all = append(all, Pivot[any]{Name: pivot.Name, Index: pivot.Index, Of: of, Derive: pivot.Derive})
	}
	return all
}

func (b *bound[I, A]) only(kept []bool) problem {
	if b.p.Only == nil {
		return nil
	}
	return &bound[I, A]{b.p, b.p.Only(b.in, kept)}
}

func (b *bound[I, A]) native(ctx context.Context, w Work, take sink) error {
	for a, err := range b.p.Native(ctx, b.in, w) {
		if err == nil {
			err = take(a)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bound[I, A]) total(ctx context.Context, w Work) (*big.Int, error) {
	if b.p.Total == nil || b.p.Pivots == nil && !w.Share.Whole() {
		return nil, errors.ErrUnsupported
	}
	return b.p.Total(ctx, b.in, w)
}

func (b *bound[I, A]) survey(ctx context.Context, w Work) (Report, error) {
	if b.p.Survey == nil {
		return Report{}, Usagef("%s has no survey", b.p.Name)
	}
	return b.p.Survey(ctx, b.in, w)
}
