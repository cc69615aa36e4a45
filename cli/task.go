package cli

import (
	"context"
	"fmt"
	"io"
	"iter"
	"time"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/batch"
	"github.com/cluesat/cluesat/internal/driver"
)

// A task is the work on one puzzle.
type task struct {
	*invocation
	instance cluesat.Instance
	name     string
	layout   cluesat.Layout
	inBatch  bool
	position int // in the batch, from 0
	options  cluesat.Options
	parsing  time.Duration

	w    io.Writer                   // for results
	tell func(text string)           // for standard error
	then func(context.Context) error // if set, is called once the tasks before this one are done
}

// puzzleName is that of the instance's own puzzle, also where it came as a link.
func (t *task) puzzleName() string { return t.instance.Kind().About().Name }

func (t *task) notef(format string, args ...any) {
	text := fmt.Sprintf(format+"\n", args...)
	if share := t.options.Share; !share.Whole() { // a verdict on a share is not one on the puzzle
		text = fmt.Sprintf("in part %d/%d, %s", share.Part, share.Parts, text)
	}
	if t.inBatch {
		text = t.name + ": " + text
	}
	t.tell(text)
}

func (t *task) println(text string) error {
	_, err := io.WriteString(t.w, text+"\n")
	return err
}

// printNamed prints a puzzle's result, under its name if there are several.
func (t *task) printNamed(text string) error {
	if t.inBatch {
		text = "# " + t.name + "\n" + text
	}
	return t.println(text)
}

// forEach calls do for every puzzle in the inputs.
func (s *invocation) forEach(ctx context.Context, paths []string, do func(*task, context.Context) error) error {
	if s.holdsOnePuzzle() || s.proof != nil {
		return s.forOne(ctx, paths, do)
	}
	return s.runSteps(ctx, s.steps(s.records(paths), do))
}

// forOne is forEach for a command whose output can hold just one puzzle.
func (s *invocation) forOne(ctx context.Context, paths []string, do func(*task, context.Context) error) error {
	return s.runSteps(ctx, s.steps(onlyRecord(s.records(paths)), do))
}

func (s *invocation) steps(records iter.Seq2[record, error], do func(*task, context.Context) error) iter.Seq[step] {
	return func(yield func(step) bool) {
		position, start := 0, time.Now()
		for r, err := range records {
			t := &task{invocation: s, name: r.Name, position: position, inBatch: position > 0 || !r.Last}
			t.options, t.parsing = s.options, time.Since(start)
			t.options.InBulk, t.options.Stats, t.options.Progress = position >= driver.BulkAfter, new(cluesat.Stats), new(cluesat.Progress)
			size := 1
			if err == nil {
				size = r.Value.Len()
			}
			run := func(ctx context.Context, w io.Writer, tell func(string)) error {
				for _, note := range r.Notes {
					tell(note + "\n")
				}
				t.w, t.tell = w, tell
				if err != nil {
					return err
				}
				defer r.Value.Release()
				if size > 1 {
					return t.runBundle(ctx, r.Value.(batch.Many), do)
				}
				t.instance = r.Value.Instance(0)
				return t.run(ctx, do)
			}
			then := func(ctx context.Context) error {
				if t.then == nil {
					return nil
				}
				return t.then(ctx)
			}
			if !yield(step{run: run, then: then, last: r.Last, bulky: size > 1}) {
				return
			}
			position, start = position+size, time.Now()
		}
	}
}

func (t *task) run(ctx context.Context, do func(*task, context.Context) error) error {
	t.layout = t.instance.Kind().About().Layout
	t.progress.current.Store(t.options.Progress)
	start := time.Now()
	err := do(t, ctx)
	if t.stats {
		if read := t.instance.Describe(); read != "" {
			t.tell("puzzle: " + read + "\n")
		}
		t.tell(describeStats(t.options.Stats, t.parsing, time.Since(start)))
	}
	if err != nil && t.inBatch && ctx.Err() == nil {
		return fmt.Errorf("%s: %w", t.name, err)
	}
	return err
}

func describeStats(s *cluesat.Stats, parsing, solving time.Duration) string {
	text := ""
	if s.Engine != "" {
		text = fmt.Sprintf("engine: %s\n", s.Engine)
	}
	text += fmt.Sprintf("variables: %d\nclauses: %d\n", s.Variables, s.Clauses)
	if s.Linears > 0 {
		text += fmt.Sprintf("pseudo-Boolean constraints: %d\n", s.Linears)
	}
	milliseconds := func(d time.Duration) float64 { return max(d, 0).Seconds() * 1000 }
	return text + fmt.Sprintf("conflicts: %d\ntime: parse %.3f ms, encode %.3f ms, solve and print %.3f ms\n",
		s.Conflicts, milliseconds(parsing), milliseconds(s.Encoding), milliseconds(solving-s.Encoding))
}
