package cluesat

import (
	"cmp"
	"context"
	"io"
	"iter"
	"slices"

	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/sat"
)

// Extras are the abilities that few puzzles need.
type Extras[I, A any] struct {
	// Images yields the answers that one stands for when the model breaks symmetry or
	// keeps to normal forms, which may be none. Over all such answers, each comes up once.
	Images func(I, A) iter.Seq[A]

	// Route picks the engine that Auto starts on for an instance. Gophersat keeps
	// it on the SAT route, with no budget, and Native skips the try on that route.
	Route func(I) Engine

	// Admit is Validate for a test that takes a search. It comes before any verdict.
	Admit func(context.Context, I) error

	// TooMany reports that counting the answers is out of reach.
	TooMany func(I) bool

	// Line appends an answer as one line, or the instance if the answer is nil.
	Line func([]byte, I, *A) []byte

	// Paint is Format in colour, for a terminal.
	Paint func(I, A) string

	// Announce returns a line to print for each better answer on the way to the
	// optimum. Unproved is Format for the best answer of a search that was stopped,
	// and must differ from what Format would give for an optimal one.
	Announce, Unproved func(I, A) string

	// Describe says in a line how the instance was read, for --stats.
	Describe func(I) string

	// Files write an instance in the forms of other programs.
	Files []FileForm[I]

	// Weights are those of a Verbatim formula's literals, for [Instance.WeightedCount].
	Weights func(I) sat.Weights

	// Survey breaks the count down, in the way that Info.SurveyFlag describes.
	Survey func(context.Context, I, Work) (Report, error)

	// Batch is a native solver that takes many small instances at once.
	Batch interface {
		// Tally fills in a tally for each instance, on one core, reusing the memory
		// of the tallies. It stops counting at limit, unless that is 0.
		Tally(ctx context.Context, instances []I, limit int, tallies []Tally[A]) error
	}
}

// A FileForm writes an instance as a file with some extension, such as ".non".
type FileForm[I any] struct {
	Extension string
	Write     func(io.Writer, I) error
}

// A Report is a result other than answers.
type Report struct {
	Text    string // with no final newline
	Note    string // a remark to go with the text, if any
	Data    any    // for JSON
	Picture *draw.Picture
}

// extras are Extras bound to one instance, but for those that the driver takes.
type extras struct {
	tooMany                   func() bool
	describe                  func() string
	paint, announce, unproved func(answer any) string
	line                      func(*Answer) []byte
	save                      func(w io.Writer, form int) error
	survey                    func(context.Context, Work) (Report, error)
}

func (x *Extras[I, A]) bindExtras(in I) extras {
	bound := extras{
		tooMany: optional(x.TooMany, in), describe: optional(x.Describe, in),
		paint: optionalText(x.Paint, in), announce: optionalText(x.Announce, in), unproved: optionalText(x.Unproved, in),
		save: func(w io.Writer, form int) error { return x.Files[form].Write(w, in) },
	}
	if x.Line != nil {
		bound.line = func(a *Answer) []byte { return x.Line(nil, in, typed[A](a)) }
	}
	if x.Survey != nil {
		bound.survey = func(ctx context.Context, w Work) (Report, error) { return x.Survey(ctx, in, w) }
	}
	return bound
}

// optionalText is optional for a function that words an answer.
func optionalText[I, A any](f func(I, A) string, in I) func(any) string {
	return func(a any) string {
		if f == nil {
			return ""
		}
		return f(in, a.(A))
	}
}

// Survey runs the puzzle's Extras.Survey.
func (in Instance) Survey(ctx context.Context, o Options) (Report, error) {
	return run(ctx, in, o, func(j *driver.Job, ctx context.Context) (Report, error) {
		switch {
		case in.survey == nil:
			return Report{}, Usagef("%s has no survey", j.Name)
		case j.CrossCheck || j.Engine != Auto && j.Engine != Native:
			return Report{}, Usagef("--%s is the work of the native solver alone", in.kind.About().SurveyFlag.Name)
		}
		j.Stats.Engine = Native
		return in.survey(ctx, j.Work())
	})
}

// TooMany reports whether the puzzle says that counting is out of reach.
func (in Instance) TooMany() bool { return in.tooMany() }

// Describe says how the instance was read, if the puzzle has words for that.
func (in Instance) Describe() string { return in.describe() }

// Paint returns an answer's text, in colour if the puzzle has any.
func (in Instance) Paint(a Answer) string {
	if a.Value == nil {
		return a.Text
	}
	return cmp.Or(in.paint(a.Value), a.Text)
}

// Line writes an answer as one line, or the instance if a is nil. It is empty if
// the puzzle has no such form.
func (in Instance) Line(a *Answer) string {
	if in.line == nil {
		return ""
	}
	return string(in.line(a))
}

// Save writes the instance as a file with one of its kind's Abilities.Extensions.
func (in Instance) Save(w io.Writer, extension string) error {
	form := slices.Index(in.kind.Abilities().Extensions, extension)
	if form < 0 {
		return Usagef("%s has no %s form", in.problem.Name, extension)
	}
	return in.save(w, form)
}

// Announce returns the puzzle's line about a [Best] value, or "" if it has none.
func (in Instance) Announce(value any) string { return in.announce(value) }

// Unproved writes a [Best] value, and reports whether the text itself says that it
// is not known to be optimal.
func (in Instance) Unproved(value any) (text string, marked bool) {
	if text := in.unproved(value); text != "" {
		return text, true
	}
	return in.problem.Format(value), false
}
