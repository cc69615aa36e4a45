package cluesat

import (
	"context"
	"iter"
	"math/rand/v2"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/puzzlekit"
)

// A Kind is a *[Puzzle] with its types hidden, so that one list can hold many, or
// else a *[Dispatcher].
type Kind interface {
	About() Info
	Abilities() Abilities

	// Instances yields each puzzle in an input.
	Instances(*puzzlekit.Scanner) iter.Seq2[puzzlekit.Record[Instance], error]

	// Instance reads the one puzzle in text.
	Instance(text string) (Instance, error)

	// Make generates an instance.
	Make(context.Context, Recipe) (Instance, error)

	// SampleText returns what the puzzle's Sample does, or else its example.
	SampleText(*rand.Rand) string
}

// Abilities say which of its optional parts a puzzle has.
type Abilities struct {
	Native, Cost, Line, Draw, ParseAnswer, Play bool

	Extensions []string // of its Extras.Files
	Batch      any      // its Extras.Batch
}

// About implements [Kind].
func (i Info) About() Info { return i }

// Abilities implements [Kind].
func (p *Puzzle[I, A]) Abilities() Abilities {
	return Abilities{
		Native: p.Native != nil, Cost: p.Cost != nil, Line: p.Line != nil, Draw: p.Draw != nil,
		ParseAnswer: p.ParseAnswer != nil, Play: p.Play != nil, Batch: p.Batch,
		Extensions: convert(p.Files, func(f FileForm[I]) string { return f.Extension }),
	}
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
	defer driver.Contain(&err)
	if p.Generate == nil {
		return Instance{}, Usagef("%s has no generator", p.Name)
	}
	if r.Rand == nil {
		r.Rand = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	if r.Note == nil {
		r.Note = func(string) {}
	}
	return p.bindUnless(p.Generate(budget.Punctual(ctx), r))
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
		return Instance{}, err
	}
	return p.Bind(in), nil
}

// A Dispatcher is a [Kind] whose input says which puzzle each instance belongs to.
type Dispatcher struct {
	Info
	Can   Abilities // of the puzzles that it stands for
	Parse func(*puzzlekit.Scanner) (Instance, error)
}

// Abilities implements [Kind].
func (d *Dispatcher) Abilities() Abilities { return d.Can }

// Instances implements [Kind].
func (d *Dispatcher) Instances(s *puzzlekit.Scanner) iter.Seq2[puzzlekit.Record[Instance], error] {
	return puzzlekit.Records(s, d.Parse)
}

// Instance implements [Kind].
func (d *Dispatcher) Instance(text string) (Instance, error) { return parseOne(text, d.Parse) }

// Make implements [Kind], and always fails.
func (d *Dispatcher) Make(context.Context, Recipe) (Instance, error) {
	return Instance{}, Usagef("%s has no generator; name the puzzle to make", d.Name)
}

// SampleText implements [Kind].
func (d *Dispatcher) SampleText(*rand.Rand) string { return d.Help.Example }
