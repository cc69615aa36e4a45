package cluesat

import (
	"context"
	"errors"
	"io"
	"iter"
	"math/big"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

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

// instance is the one implementation of Instance.
type instance struct{ problem }

func (in instance) answer(a any, err error) (Answer, error) {
	if err != nil {
		return Answer{}, err
	}
	return Answer{in.format(a), a}, nil
}

func (in instance) Answers(ctx context.Context, o Options) iter.Seq2[Answer, error] {
	return func(yield func(Answer, error) bool) {
		in.each(ctx, o, func(a any, err error) bool { return yield(in.answer(a, err)) })
	}
}

// each yields the answers, and then an error if there is one.
func (in instance) each(ctx context.Context, o Options, yield func(any, error) bool) {
	inCaller := false
	err := in.run(ctx, o, &inCaller, func(j *job) error {
		j.sorted = j.Layout.Sorted
		return j.list(ctx, func(a any) error {
			inCaller = true
			more := yield(a, nil)
			if inCaller = false; !more {
				return errEnough
			}
			return nil
		})
	})
	if err != nil && !errors.Is(err, errEnough) {
		yield(nil, err)
	}
}

func (in instance) Count(ctx context.Context, o Options) (count *big.Int, err error) {
	o.Limit = 0
	err = in.run(ctx, o, nil, func(j *job) (err error) {
		count, err = j.count(ctx)
		return err
	})
	return count, err
}

func (in instance) Survey(ctx context.Context, o Options) (report Report, err error) {
	err = in.run(ctx, o, nil, func(j *job) (err error) {
		if j.CrossCheck || j.Engine != Auto && j.Engine != Native {
			return Usagef("--%s is the work of the native solver alone", j.SurveyFlag.Name)
		}
		j.Stats.Engine = Native
		report, err = j.survey(ctx, j.work())
		return err
	})
	return report, err
}

func (in instance) Cost(a *Answer) []int { return in.cost(a.value()) }

func (in instance) Line(a *Answer) string { return in.line(a.value()) }

func (in instance) Draw(a *Answer) *draw.Picture { return in.draw(a.value()) }

func (a *Answer) value() any {
	if a == nil {
		return nil
	}
	return a.Value
}
