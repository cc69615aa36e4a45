package cluesat

import (
	"cmp"
	"context"
	"io"
	"iter"
	"math/big"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/puzzlekit"
)

// ParseString reads one instance from text.
func (p *Puzzle[I, A]) ParseString(text string) (I, error) { return parseOne(text, p.Parse) }

func parseOne[T any](text string, parse func(*puzzlekit.Scanner) (T, error)) (in T, err error) {
	for record, err := range puzzlekit.Records(puzzlekit.NewScanner("input", strings.NewReader(text)), parse) {
		in = record.Value
		if err != nil {
			return in, err
		}
		if !record.Last {
			return in, Usagef("the text holds more than one puzzle")
		}
	}
	return in, nil
}

// Solve returns one checked answer. It reports false, with no error, only when
// it has proved that there is none.
func (p *Puzzle[I, A]) Solve(ctx context.Context, in I, o Options) (answer A, found bool, err error) {
	o.Limit = 1
	for answer, err := range p.Answers(ctx, in, o) {
		return answer, err == nil, err
	}
	return answer, false, nil
}

// Answers yields each answer once, checked, up to the limit. An error comes
// last, and means that the list may be incomplete.
func (p *Puzzle[I, A]) Answers(ctx context.Context, in I, o Options) iter.Seq2[A, error] {
	return func(yield func(A, error) bool) {
		driver.Answers(ctx, p.problem(in), driver.Options(o), func(answer any, err error) bool {
			a, _ := answer.(A)
			return yield(a, err)
		})
	}
}

// Count returns the exact number of answers.
func (p *Puzzle[I, A]) Count(ctx context.Context, in I, o Options) (*big.Int, error) {
	return p.Bind(in).Count(ctx, o)
}

// Explain tells why an instance has no answer or several. It works on the SAT
// route, from the clues that the model labels.
func (p *Puzzle[I, A]) Explain(ctx context.Context, in I, o Options) (Explanation, error) {
	return p.Bind(in).Explain(ctx, o)
}

// Judge reads what the solve command might have printed for an instance, and
// returns nil if that is right. It accepts any right answer, and otherwise
// returns an [ErrWrong] that names the broken rule and the place.
func (p *Puzzle[I, A]) Judge(ctx context.Context, in I, o Options, output *puzzlekit.Scanner) error {
	return p.Bind(in).Judge(ctx, o, output)
}

// Export returns the instance as one complete formula, ready to be written in
// the given format. DIMACS has no objective, so there it is fixed at its optimum.
func (p *Puzzle[I, A]) Export(ctx context.Context, in I, o Options, format decode.Format) (decode.Export, error) {
	return p.Bind(in).Export(ctx, o, format)
}

// Decode rebuilds and checks the answer that a solver found for an exported formula.
func (p *Puzzle[I, A]) Decode(in I, values decode.Values) (A, error) {
	answer, err := p.Bind(in).Decode(values)
	a, _ := answer.Value.(A)
	return a, err
}

// Prove writes a DRAT proof that the instance, as exported to DIMACS with the same
// options, has no model. An outside engine writes its own if it can; otherwise gophersat does.
func (p *Puzzle[I, A]) Prove(ctx context.Context, in I, o Options, proof io.Writer) error {
	return p.Bind(in).Prove(ctx, o, proof)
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
			tallies[i].Count++
			if tallies[i].Count == 1 {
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
