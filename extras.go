package cluesat

import (
	"cmp"
	"context"
	"io"

	"golang.org/x/sync/errgroup"

	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// Extras are the abilities that few puzzles need.
type Extras[I, A any] struct {
	// Images returns the answers that one stands for when the model breaks
	// symmetry, which may be none. Over all such answers, each comes up once.
	Images func(I, A) []A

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
	Data    any    // for JSON
	Picture *draw.Picture
}

// A Tally has the Count of an instance's answers, up to some limit, and the First
// of them if there is one.
type Tally[A any] = driver.Tally[A]

// SolveBatch returns a tally for each instance, counting up to o.Limit, with each
// first answer checked. A limit of 2 tells whether the answer is unique. It
// spreads the instances over o.Jobs cores, and uses the puzzle's Batch if it can.
func (p *Puzzle[I, A]) SolveBatch(ctx context.Context, instances []I, o Options) ([]Tally[A], error) {
	size, solve := 1, p.tallyEach
	if p.Batch != nil && driver.Options(o).Batchable() {
		size, solve = driver.BundleSize, p.tallyTogether
	}
	tallies := make([]Tally[A], len(instances))
	group, stop := errgroup.WithContext(ctx)
	group.SetLimit(driver.Options(o).Cores())
	o.Jobs, o.Stats = 1, nil
	for start := 0; start < len(instances) && stop.Err() == nil; start += size {
		end, o := min(start+size, len(instances)), o
		o.InBulk = o.InBulk || start >= driver.BulkAfter
		group.Go(func() (err error) {
			defer driver.Contain(&err)
			for i := start; i < end && p.Validate != nil; i++ {
				if err := p.Validate(instances[i]); err != nil {
					return Usagef("instance %d: %w", i, err)
				}
			}
			return solve(stop, instances[start:end], o, tallies[start:end])
		})
	}
	if err := group.Wait(); err != nil || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	return tallies, nil
}

func (p *Puzzle[I, A]) tallyEach(ctx context.Context, instances []I, o Options, tallies []Tally[A]) error {
	for i, in := range instances {
		for a, err := range p.Answers(ctx, in, o) {
			if err != nil {
				return err
			}
			if tallies[i].Count++; tallies[i].Count == 1 {
				tallies[i].First = a
			}
		}
	}
	return nil
}

func (p *Puzzle[I, A]) tallyTogether(ctx context.Context, instances []I, o Options, tallies []Tally[A]) error {
	if err := p.Batch.Tally(ctx, instances, max(o.Limit, 0), tallies); err != nil {
		return err
	}
	return driver.CheckTallies(instances, tallies, p.Check)
}
