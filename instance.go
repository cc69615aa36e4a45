package cluesat

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"math/big"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/internal/judge"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// An Instance is one problem of any kind, from a [Kind] or from [Puzzle.Bind].
type Instance struct {
	kind    Kind
	problem *driver.Problem

	spell, cause func() string
	draw         func(*Answer) *draw.Picture
	extras
}

// An Answer is a checked answer of any kind.
type Answer struct {
	Text  string
	Value any // of the puzzle's own answer type
}

// An Explanation tells why an instance has no answer, or more than one.
type Explanation struct {
	// Answers holds none, the only one, or two that differ.
	Answers []Answer

	// Clash is set when there is no answer. These clues cannot all hold, and
	// without any one of them the rest can. It is empty if the rules alone clash.
	Clash []encode.Group

	// Extra is set when there are several answers. With these clues added the
	// first would be the only one.
	Extra []string
}

// Kind returns the puzzle that the instance belongs to, which is never a [Dispatcher].
func (in Instance) Kind() Kind { return in.kind }

// String returns the instance in its plain input form.
func (in Instance) String() string { return in.spell() }

// Answers is [Puzzle.Answers].
func (in Instance) Answers(ctx context.Context, o Options) iter.Seq2[Answer, error] {
	return func(yield func(Answer, error) bool) {
		driver.Answers(ctx, in.problem, driver.Options(o), func(a any, err error) bool { return yield(in.answerUnless(a, err)) })
	}
}

// Count is [Puzzle.Count].
func (in Instance) Count(ctx context.Context, o Options) (*big.Int, error) {
	o.Limit = 0
	return run(ctx, in, o, (*driver.Job).Count)
}

// WeightedCount adds up the weights of the answers, or returns nil if they have none.
func (in Instance) WeightedCount(ctx context.Context, o Options) (*big.Rat, error) {
	if in.problem.Weights() == nil {
		return nil, nil
	}
	o.Limit = 0
	return run(ctx, in, o, (*driver.Job).WeightedCount)
}

// Explain is [Puzzle.Explain].
func (in Instance) Explain(ctx context.Context, o Options) (Explanation, error) {
	return run(ctx, in, o, func(j *driver.Job, ctx context.Context) (Explanation, error) {
		e, err := j.Explain(ctx)
		return Explanation{convert(e.Answers, in.answer), e.Clash, e.Extra}, err
	})
}

// Judge is [Puzzle.Judge].
func (in Instance) Judge(ctx context.Context, o Options, output *puzzlekit.Scanner) error {
	layout := in.kind.About().Layout
	output.NoTitles, o.Limit = true, 0
	_, err := run(ctx, in, o, func(job *driver.Job, ctx context.Context) (any, error) {
		j := judge.Judge{Job: job, None: layout.None, Comment: layout.Comment, Spaced: layout.Spaced}
		switch layout.Style {
		case CountOnly:
			return nil, j.Number(ctx, output)
		case CountThenAll:
			return nil, j.NumberThenAnswers(ctx, output)
		default:
			return nil, j.Answers(ctx, output, layout.Style == All)
		}
	})
	return cmp.Or(output.Err(), err)
}

// Accept reads one answer and checks it, without solving anything. It returns an
// [ErrWrong] that names the broken rule, or errors.ErrUnsupported if the puzzle
// has no ParseAnswer.
func (in Instance) Accept(text string) (Answer, error) {
	return in.answerUnless(judge.Accept(in.problem, text))
}

// Export is [Puzzle.Export].
func (in Instance) Export(ctx context.Context, o Options, format decode.Format) (decode.Export, error) {
	return run(ctx, in, o, func(j *driver.Job, ctx context.Context) (decode.Export, error) {
		f, err := j.Export(ctx, format)
		return decode.Export{Puzzle: j.Name, Instance: in.String(), Formula: f}, err
	})
}

// Decode is [Puzzle.Decode].
func (in Instance) Decode(values decode.Values) (Answer, error) {
	answer, err := run(context.Background(), in, Options{}, func(j *driver.Job, _ context.Context) (any, error) {
		answer := j.Read(values)
		return answer, j.Check(answer)
	})
	if err != nil {
		err = fmt.Errorf("%w: the model does not decode to an answer: %s", ErrInvalid, err.Error())
	}
	return in.answerUnless(answer, err)
}

// Prove is [Puzzle.Prove].
func (in Instance) Prove(ctx context.Context, o Options, proof io.Writer) error {
	_, err := run(ctx, in, o, func(j *driver.Job, ctx context.Context) (any, error) { return nil, j.Prove(ctx, proof) })
	return err
}

// Size returns the puzzle's estimate of the formula, or 0 if it has none.
func (in Instance) Size() int { return in.problem.Size() }

// Cause names a plain reason why there is no answer, if the puzzle knows one.
func (in Instance) Cause() string { return in.cause() }

// Cost ranks an answer. It is nil if either the answer or the puzzle's Cost is.
func (in Instance) Cost(a *Answer) []int {
	if a == nil || in.problem.Cost == nil {
		return nil
	}
	return in.problem.Cost(a.Value)
}

// Draw pictures an answer, or the instance if a is nil. It is nil if the puzzle
// has no picture.
func (in Instance) Draw(a *Answer) *draw.Picture {
	if in.draw == nil {
		return nil
	}
	return in.draw(a)
}

// Play returns the board on which a person solves it, or nil if the puzzle has none.
func (in Instance) Play() *play.Board {
	if in.problem.Play == nil {
		return nil
	}
	return in.problem.Play()
}

// Game solves the instance, and returns it ready for hints and grades.
func (in Instance) Game(ctx context.Context, o Options) (*play.Game, error) {
	return run(ctx, in, o, (*driver.Job).Game)
}

func run[T any](ctx context.Context, in Instance, o Options, do func(*driver.Job, context.Context) (T, error)) (T, error) {
	return driver.Run(ctx, in.problem, driver.Options(o), do)
}

func (in Instance) answer(a any) Answer { return Answer{in.problem.Format(a), a} }

func (in Instance) answerUnless(a any, err error) (Answer, error) {
	if err != nil {
		return Answer{}, err
	}
	return in.answer(a), nil
}
