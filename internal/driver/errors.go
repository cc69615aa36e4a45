package driver

import (
	"errors"
	"fmt"
)

// These are documented in package cluesat.
var (
	ErrUsage    = errors.New("bad usage")
	ErrDisagree = errors.New("the engines disagree")
	ErrInvalid  = errors.New("an engine gave an invalid answer")
	ErrWrong    = errors.New("wrong answer")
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

// Contain turns a panic in a puzzle's own code into an error. It must be deferred.
func Contain(err *error) { blame(err, recover()) }

func blame(err *error, panicked any) {
	if panicked != nil {
		*err = fmt.Errorf("internal fault: %v", panicked)
	}
}
