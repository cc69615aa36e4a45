package cli

import (
	"cmp"
	"context"
	"io"
	"iter"
	"runtime"
	"sync"
)

// A step is work whose output must keep its place among that of other steps.
type step struct {
	run   func(ctx context.Context, w io.Writer, tell func(string)) error
	then  func(context.Context) error // if set, follows run, in the steps' order
	last  bool
	vital bool // whether bad input in it ends the run
	bulky bool // whether it holds so much that few should be started ahead
}

// runSteps runs steps on all the jobs, and prints what they write in order. A
// fault in one step of several is reported, and the rest go on.
func (s *invocation) runSteps(ctx context.Context, steps iter.Seq[step]) error {
	s.screen.startProgress(s.progress.status)
	var faults error
	alone := true
	for st := range s.ahead(ctx, steps) {
		err := st.run(ctx, s.out, s.tell)
		if err == nil && st.then != nil {
			err = st.then(ctx)
		}
		s.progress.puzzles.Add(1)
		alone = alone && st.last
		switch {
		case err == nil:
		case alone || st.vital || exitCode(err) == exitAnswered:
			return err
		case isLocal(err):
			s.tell(s.Name + ": " + describe(err))
			faults = worst(faults, partial{reported{err}})
		default:
			s.screen.complain("the batch stops here; this puzzle and any after it have no answer\n")
			return err
		}
		if st.last {
			return faults
		}
	}
	return cmp.Or(ctx.Err(), faults)
}

// tell writes to standard error, after the results so far.
func (s *invocation) tell(text string) {
	_ = s.out.flush() // the next write reports a failure
	s.screen.print(text)
}

// ahead starts steps in the background before their turn. What it yields for
// each passes on that step's output, as it comes.
func (s *invocation) ahead(ctx context.Context, steps iter.Seq[step]) iter.Seq[step] {
	if s.jobs == 1 {
		return steps
	}
	return func(yield func(step) bool) {
		const lead, bulkyLead = 32, 4 // steps for each job
		ctx, cancel := context.WithCancel(ctx)
		var workers sync.WaitGroup
		defer workers.Wait() // so that no outside solver is left running
		defer cancel()
		todo := make(chan *relay, lead*s.jobs)
		defer close(todo)
		var started []*relay
		for st := range steps {
			if started == nil && st.last {
				yield(st)
				return
			}
			if started == nil {
				for range s.jobs {
					workers.Go(func() { work(ctx, todo) })
				}
			}
			r := &relay{step: st, pieces: make(chan piece, 4)}
			started = append(started, r)
			todo <- r
			for len(started) > 0 && (len(started) == cap(todo) || st.bulky && len(started) > bulkyLead*s.jobs || st.last) {
				if !yield(step{run: started[0].replay, then: started[0].then, last: started[0].last, vital: started[0].vital}) {
					return
				}
				started = started[1:]
			}
		}
	}
}

func work(ctx context.Context, todo <-chan *relay) {
	for r := range todo {
		if r.err = ctx.Err(); r.err == nil {
			r.record(ctx)
		}
		close(r.pieces)
		runtime.Gosched() // or the goroutine that reads and prints waits until the workers run dry
	}
}
