package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"syscall"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/outside"
)

const (
	exitAnswered = iota
	exitWrong
	exitUsage
	exitUnknown
	exitFailed
)

var exitMeanings = []string{
	exitAnswered: "answered, which includes a proof that there is no solution",
	exitWrong:    "check found the answer wrong, or the engines disagree",
	exitUsage:    "bad usage or input",
	exitUnknown:  "stopped by --timeout or a memory ceiling, or the outside solver gave up; the verdict is unknown",
	exitFailed:   "an outside solver failed or gave a wrong model, the output could not be written, or an internal fault",
}

var errTimeout = errors.New("timed out")

// An interruption is the signal that stopped the run.
type interruption struct{ signal syscall.Signal }

func (interruption) Error() string { return "interrupted" }

// A reported error has been shown already, and only sets the exit code.
type reported struct{ error }

func (r reported) Unwrap() error { return r.error }

// A partial error is the worst that a batch met and went on from.
type partial struct{ reported }

func (p partial) Unwrap() error { return p.reported }

func isPartial(err error) bool {
	_, ok := errors.AsType[partial](err)
	return ok
}

// isLocal reports whether an error concerns just one puzzle, so that a batch can go on.
func isLocal(err error) bool {
	local := []error{sat.ErrMemory, sat.ErrGaveUp, cluesat.ErrDisagree, cluesat.ErrInvalid, outside.ErrFailed}
	return exitCode(err) == exitUsage || slices.ContainsFunc(local, func(kind error) bool { return errors.Is(err, kind) })
}

func exitCode(err error) int {
	if stop, ok := errors.AsType[interruption](err); ok {
		return 128 + int(stop.signal) // as shells do
	}
	_, badInput := errors.AsType[*puzzlekit.Error](err)
	switch {
	case err == nil:
		return exitAnswered
	case errors.Is(err, cluesat.ErrWrong), errors.Is(err, cluesat.ErrDisagree):
		return exitWrong
	case badInput, errors.Is(err, cluesat.ErrUsage):
		return exitUsage
	case errors.Is(err, errTimeout), errors.Is(err, sat.ErrGaveUp), errors.Is(err, sat.ErrMemory),
		errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return exitUnknown
	case errors.Is(err, errReaderGone):
		return exitAnswered
	default:
		return exitFailed
	}
}

// worst returns the error with the higher exit code, or the first if they tie.
func worst(first, second error) error {
	if first == nil || exitCode(second) > exitCode(first) {
		return second
	}
	return first
}

// contained turns a panic into an internal fault, which would otherwise leave
// drafts behind and exit with the code for bad input.
func contained(work func() error) (err error) {
	defer driver.Contain(&err)
	return work()
}

// describe words an error for the user, with the offending line if it has one.
func describe(err error) string {
	if fault, ok := errors.AsType[*puzzlekit.Error](err); ok {
		return err.Error() + "\n" + fault.Excerpt()
	}
	if exitCode(err) == exitUnknown {
		return fmt.Sprintf("%v; the verdict is unknown\n", err)
	}
	return err.Error() + "\n"
}

func (s *invocation) report(err error) {
	if _, shown := errors.AsType[reported](err); !shown && exitCode(err) != exitAnswered {
		s.screen.complain(describe(err))
	}
}
