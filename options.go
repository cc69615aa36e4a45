package cluesat

import (
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/internal/driver"
)

// Options steer one call. The zero value asks Auto for every answer.
type Options struct {
	Engine    Engine
	Encodings encode.Encodings

	// Limit, if positive, is the most answers to list. Counting ignores it.
	Limit int

	// CrossCheck also takes the other route, and fails with ErrDisagree if the
	// verdict, the count, the optimum or the set of answers differs.
	CrossCheck bool

	// Share keeps just one part of the answers.
	Share Share

	// Jobs is how many cores to use. Zero means all. The result does not depend on it.
	Jobs int

	// InBulk says that this is one call of very many, so that Auto should go
	// straight to the native solver.
	InBulk bool

	// Keep leaves groups of constraints out of the model: see [encode.Settings].
	Keep func(encode.Group) bool

	// Improved, if set, is told of each better answer on the SAT route's way to the
	// optimum of a puzzle with a Cost. See also [Unproved].
	Improved func(Best)

	// Stats and Progress, if set, are kept up to date.
	Stats    *Stats
	Progress *Progress
}

// An Engine is a string: one of the constants below, or the name or path of an
// outside solver.
type Engine = driver.Engine

// The built-in engines.
const (
	Auto      = driver.Auto      // gophersat on a small budget, then the native solver
	Gophersat = driver.Gophersat // the SAT model
	Native    = driver.Native    // the puzzle's own solver
	BDD       = driver.BDD       // the SAT model, counted without listing
)

type (
	// A Share is one of the disjoint sets into which answers are divided, the same
	// for every engine: Part k of Parts n, from 1. The zero value is all the answers.
	Share = driver.Share

	// Stats name the Engine that gave a result, and count the Variables, Clauses,
	// Linears, Conflicts and Encoding time behind it.
	Stats = driver.Stats

	// Progress lets another goroutine watch the Answers and Conflicts so far, and
	// the steps that are Done of a Total.
	Progress = driver.Progress

	// Work tells a native solver which Share is wanted, the Limit on the answers
	// that will be taken, how many Jobs it may run, and where to report Progress.
	// Its Sum adds up independent counts on that many cores.
	Work = driver.Work
)

type (
	// Best is a checked answer that may not be optimal: its Value, of the puzzle's
	// answer type, and its Cost. No answer costs less than Bound, if that is set.
	Best = driver.Best

	// Unproved is the error of a search that was stopped when it had an answer, but
	// no proof that none is better. It has that Best, and wraps the cause, Err.
	Unproved = driver.Unproved
)

// Test for these with errors.Is. Work that stops short of a verdict returns the
// context's error, sat.ErrGaveUp or sat.ErrMemory instead.
var (
	ErrUsage    = driver.ErrUsage    // a bad instance, or a request that makes no sense
	ErrDisagree = driver.ErrDisagree // a failed cross-check
	ErrInvalid  = driver.ErrInvalid  // an answer from an engine that the checker turned down
	ErrWrong    = driver.ErrWrong    // an answer from a user that is wrong
)

// Usagef returns an error that is an [ErrUsage], and reads as just its message.
func Usagef(format string, args ...any) error { return driver.Usagef(format, args...) }
