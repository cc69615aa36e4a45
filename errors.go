package cluesat

import (
	"errors"
	"fmt"
)

// Test for these with errors.Is. Work that stops short of a verdict returns the
// context's error, sat.ErrGaveUp or sat.ErrMemory instead.
var (
	// ErrUsage marks a bad instance, or a request that makes no sense.
	ErrUsage = errors.New("bad usage")

	// ErrDisagree marks a failed cross-check.
	ErrDisagree = errors.New("the engines disagree")

	// ErrInvalid marks an answer from an engine that the checker turned down.
	ErrInvalid = errors.New("an engine gave an invalid answer")

	// ErrWrong marks an answer from a user that is wrong.
	ErrWrong = errors.New("wrong answer")
)

func invalidAnswer(engine Engine, broken error) error {
	return fmt.Errorf("%w (%s): %s", ErrInvalid, engine, broken.Error())
}

// Usagef returns an error that is an [ErrUsage], and reads as just its message.
func Usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

type usageError struct{ error }

func (usageError) Is(target error) bool { return target == ErrUsage }

func (e usageError) Unwrap() error { return e.error }

// contain turns a panic in a puzzle's own code into an error. It must be deferred.
// While *inCaller is set, the panic is the caller's and is left alone.
func contain(err *error, inCaller *bool) {
	if inCaller != nil && *inCaller {
		return
	}
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("internal fault: %v", cause)
	}
}
