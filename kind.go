package cluesat

import (
	"context"
	"iter"
	"math/rand/v2"

	"github.com/cluesat/cluesat/puzzlekit"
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
type Abilities struct{ Native, Cost, Line, Draw, ParseAnswer bool }

// About implements [Kind].
func (p *Puzzle[I, A]) About() Info { return p.Info }

// Abilities implements [Kind].
func (p *Puzzle[I, A]) Abilities() Abilities {
	return Abilities{p.Native != nil, p.Cost != nil, p.Line != nil, p.Draw != nil, p.ParseAnswer != nil}
}

// Instances implements [Kind].
func (p *Puzzle[I, A]) Instances(s *puzzlekit.Scanner) iter.Seq2[puzzlekit.Record[Instance], error] {
	return puzzlekit.Records(s, func(s *puzzlekit.Scanner) (Instance, error) { return p.bindUnless(p.Parse(s)) })
}

// Instance implements [Kind].
func (p *Puzzle[I, A]) Instance(text string) (Instance, error) {
	return p.bindUnless(p.ParseString(text))
}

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
	return p.bindUnless(p.Generate(ctx, r))
}

// SampleText implements [Kind].
func (p *Puzzle[I, A]) SampleText(r *rand.Rand) string {
	if p.Sample == nil {
		return p.Help.Example
	}
	return p.Sample(r)
}

func (p *Puzzle[I, A]) bindUnless(in I, err error) (Instance, error) {
	if err != nil {
		return nil, err
	}
	return p.bind(in), nil
}
