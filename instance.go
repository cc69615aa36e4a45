package cluesat

import (
	"context"
	"io"
	"iter"
	"math/big"
	"math/rand/v2"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// A Kind is a *[Puzzle] with its types hidden, so that one list can hold many.
type Kind interface {
	About() Info
	Abilities() Abilities

	// Instances yields each puzzle in an input.
	Instances(*puzzlekit.Scanner) iter.Seq2[puzzlekit.Record[Instance], error]

	// Bundles yields them too, with many to a bundle if that is wanted and the
	// puzzle has a [Batch]. A record's name is that of its first instance.
	Bundles(s *puzzlekit.Scanner, many bool) iter.Seq2[puzzlekit.Record[Bundle], error]

	// Instance reads the one puzzle in text.
	Instance(text string) (Instance, error)

	// Make generates an instance.
	Make(context.Context, Recipe) (Instance, error)

	// MakeMany is Make for each source of chance. Together says how many are best made at once.
	MakeMany(context.Context, Recipe, []*rand.Rand) ([]Instance, error)
	Together(Recipe) int

	// SampleText returns what the puzzle's Sample does, or else its example.
	SampleText(*rand.Rand) string
}

// Abilities say which of its optional parts a puzzle has.
type Abilities struct{ Native, Cost, Line, Draw, Generate, ParseAnswer bool }

// An Instance is one problem of any kind. Its methods are those of [Puzzle].
type Instance interface {
	// String returns the instance in its plain input form.
	String() string

	Answers(context.Context, Options) iter.Seq2[Answer, error]
	Count(context.Context, Options) (*big.Int, error)
	Survey(context.Context, Options) (Report, error)
	Export(context.Context, Options, decode.Format) (decode.Export, error)
	Decode(decode.Values) (Answer, error)
	Prove(context.Context, Options, io.Writer) error
	Judge(context.Context, Options, *puzzlekit.Scanner) error
	Explain(context.Context, Options) (Explanation, error)

	// Accept reads one answer and checks it, without solving anything. It returns
	// an [ErrWrong] that names the broken rule, or errors.ErrUnsupported if the
	// puzzle has no ParseAnswer.
	Accept(text string) (Answer, error)

	// These return the zero value if the puzzle lacks the field of that name.
	// Cost, Line and Draw take an answer of this instance, or nil.
	Size() int
	TooMany() bool
	Cause() string
	Cost(*Answer) []int
	Line(*Answer) string
	Draw(*Answer) *draw.Picture
}

// An Answer is a checked answer of any kind.
type Answer struct {
	Text  string
	Value any // of the puzzle's own answer type
}

// About implements [Kind].
func (p *Puzzle[I, A]) About() Info { return p.Info }

// Abilities implements [Kind].
func (p *Puzzle[I, A]) Abilities() Abilities {
	return Abilities{p.Native != nil, p.Cost != nil, p.Line != nil, p.Draw != nil, p.Generate != nil, p.ParseAnswer != nil}
}

// Instances implements [Kind].
func (p *Puzzle[I, A]) Instances(s *puzzlekit.Scanner) iter.Seq2[puzzlekit.Record[Instance], error] {
	return puzzlekit.Records(s, func(s *puzzlekit.Scanner) (Instance, error) { return p.bind(p.Parse(s)) })
}

// Instance implements [Kind].
func (p *Puzzle[I, A]) Instance(text string) (Instance, error) { return p.bind(p.ParseString(text)) }

// Make implements [Kind].
func (p *Puzzle[I, A]) Make(ctx context.Context, r Recipe) (_ Instance, err error) {
	defer contain(&err, nil)
	if p.Generate == nil {
		return nil, Usagef("%s has no generator", p.Name)
	}
	if r.Rand == nil {
		r.Rand = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	if r.Note == nil {
		r.Note = func(string) {}
	}
	return p.bind(p.Generate(ctx, r))
}

// SampleText implements [Kind].
func (p *Puzzle[I, A]) SampleText(r *rand.Rand) string {
	if p.Sample == nil {
		return p.Help.Example
	}
	return p.Sample(r)
}

func (p *Puzzle[I, A]) bind(in I, err error) (Instance, error) {
	if err != nil {
		return nil, err
	}
	return &bound[I, A]{p, in}, nil
}

type bound[I, A any] struct {
	p  *Puzzle[I, A]
	in I
}

func (b *bound[I, A]) String() string { return b.p.Spell(b.in) }

func (b *bound[I, A]) hide(a A, err error) (Answer, error) {
	if err != nil {
		return Answer{}, err
	}
	return Answer{b.p.Format(b.in, a), a}, nil
}

func (b *bound[I, A]) reveal(a *Answer) *A {
	if a != nil {
		if value, ok := a.Value.(A); ok {
			return &value
		}
	}
	return nil
}

func (b *bound[I, A]) Answers(ctx context.Context, o Options) iter.Seq2[Answer, error] {
	return func(yield func(Answer, error) bool) {
		b.p.Answers(ctx, b.in, o)(func(a A, err error) bool { return yield(b.hide(a, err)) })
	}
}

func (b *bound[I, A]) Count(ctx context.Context, o Options) (*big.Int, error) {
	return b.p.Count(ctx, b.in, o)
}

func (b *bound[I, A]) Survey(ctx context.Context, o Options) (report Report, err error) {
	err = b.p.run(ctx, b.in, o, nil, func(j *job[I, A]) (err error) {
		if j.Survey == nil || j.CrossCheck || j.Engine != Auto && j.Engine != Native {
			return Usagef("--%s is the work of the native solver alone", j.SurveyFlag.Name)
		}
		j.Stats.Engine = Native
		report, err = j.Survey(ctx, j.in, j.work())
		return err
	})
	return report, err
}

func (b *bound[I, A]) Export(ctx context.Context, o Options, format decode.Format) (decode.Export, error) {
	return b.p.Export(ctx, b.in, o, format)
}

func (b *bound[I, A]) Decode(values decode.Values) (Answer, error) {
	return b.hide(b.p.Decode(b.in, values))
}

func (b *bound[I, A]) Prove(ctx context.Context, o Options, proof io.Writer) error {
	return b.p.Prove(ctx, b.in, o, proof)
}

func (b *bound[I, A]) Judge(ctx context.Context, o Options, output *puzzlekit.Scanner) error {
	return b.p.Judge(ctx, b.in, o, output)
}

func (b *bound[I, A]) Explain(ctx context.Context, o Options) (Explanation, error) {
	return b.p.Explain(ctx, b.in, o)
}

func (b *bound[I, A]) Accept(text string) (Answer, error) { return b.hide(b.p.accept(b.in, text)) }

func (b *bound[I, A]) Cost(a *Answer) []int {
	if value := b.reveal(a); value != nil && b.p.Cost != nil {
		return b.p.Cost(b.in, *value)
	}
	return nil
}

func (b *bound[I, A]) Size() int { return ask(b.p.Size, b.in) }

func (b *bound[I, A]) TooMany() bool { return ask(b.p.TooMany, b.in) }

func (b *bound[I, A]) Cause() string { return ask(b.p.Cause, b.in) }

func ask[I, T any](optional func(I) T, in I) (result T) {
	if optional == nil {
		return result
	}
	return optional(in)
}

func (b *bound[I, A]) Line(a *Answer) string {
	if b.p.Line == nil {
		return ""
	}
	return string(b.p.Line(nil, b.in, b.reveal(a)))
}

func (b *bound[I, A]) Draw(a *Answer) *draw.Picture {
	if b.p.Draw == nil {
		return nil
	}
	return b.p.Draw(b.in, b.reveal(a))
}
