// Package cli is the whole command line, for any list of puzzles.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/measure"
)

// An App is a program with cluesat's commands.
type App struct {
	Name    string
	Puzzles []cluesat.Kind

	// Suite, if set, gives the bench command tasks and peers. Without it, bench
	// compares engines on the user's files.
	Suite func() measure.Suite
}

// Main runs the app on the process's arguments, and exits.
func (app App) Main() {
	app.superviseIfCapped()
	paceCollector(len(os.Args) > 1 && os.Args[1] == "export")
	ctx, cancel := context.WithCancelCause(context.Background())
	onStop(func(stop syscall.Signal) { cancel(interruption{stop}) })
	os.Exit(app.Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// onStop calls handle with each signal that asks the program to end.
func onStop(handle func(syscall.Signal)) {
	signals := make(chan os.Signal, 1)
	// With SIGPIPE caught, a closed pipe is a failed write, and children get stopped.
	caught := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGPIPE}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		caught = append(caught, syscall.SIGHUP)
	}
	signal.Notify(signals, caught...)
	go func() {
		for received := range signals {
			if number, _ := received.(syscall.Signal); number != syscall.SIGPIPE {
				handle(number)
			}
		}
	}()
}

// paceCollector lets most runs end before any garbage is collected. After that a
// frugal run collects often, which costs little for a heap that is mostly clauses.
func paceCollector(frugal bool) {
	later := debug.SetGCPercent(500)
	if frugal {
		later = 20
	}
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, later)
}

// Run carries out one command line, and returns its exit code.
func (app App) Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	s := app.invocation(stdin, stdout, stderr)
	err := s.parse(args)
	if err == nil {
		err = s.run(ctx)
	}
	s.report(err)
	return exitCode(err)
}

// An invocation is one run of one command.
type invocation struct {
	App
	flags
	command *command
	args    []string // what is left after the command, the puzzle and the flags
	kind    cluesat.Kind

	stdin  io.Reader
	stdout io.Writer
	out    *output // stdout, or the file that -o names
	proof  *output
	screen *screen

	progress progress
}

func (app App) invocation(stdin io.Reader, stdout, stderr io.Writer) *invocation {
	return &invocation{App: app, stdin: stdin, stdout: stdout, screen: newScreen(app.Name, stderr)}
}

func (s *invocation) run(ctx context.Context) (err error) {
	if s.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, s.timeout, fmt.Errorf("%w after %v", errTimeout, s.timeout))
		defer cancel()
	}
	if err = untilStopped(ctx, s.openOutputs); err != nil { // a named pipe waits for its reader
		return err
	}
	err = untilStopped(ctx, func() error {
		err := contained(func() error { return s.command.run(s, ctx) })
		return worst(worst(err, s.proof.flush()), s.out.flush())
	})
	s.screen.stopProgress()
	if s.out.losesResults(err) {
		s.screen.complain(s.outputPath + " is left as it was, since some puzzles have no answer\n")
	}
	err = worst(err, s.proof.finish(err))
	return worst(err, s.out.finish(err))
}

func (s *invocation) openOutputs() (err error) {
	if s.out, err = s.create(s.outputPath); err != nil || s.proofPath == "" {
		return err
	}
	if s.proof, err = s.create(s.proofPath); err != nil {
		return errors.Join(err, s.out.finish(err))
	}
	s.proof.optional = true
	return nil
}

// untilStopped returns soon after ctx ends, even if work is stuck in a read or a write.
func untilStopped(ctx context.Context, work func() error) error {
	const grace = 300 * time.Millisecond
	done := make(chan error, 1)
	go func() { done <- work() }()
	var err error
	select {
	case err = <-done:
	case <-ctx.Done():
		select {
		case err = <-done:
		case <-time.After(grace):
			err = ctx.Err()
		}
	}
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return context.Cause(ctx)
	}
	return err
}
