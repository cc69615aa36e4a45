package cluesat

import (
	"runtime"
	"time"

	"github.com/cluesat/cluesat/encode"
)

// An Engine is one of the constants below, or the name or path of an outside solver.
type Engine string

// The built-in engines.
const (
	Auto      Engine = "auto"      // gophersat on a small budget, then the native solver
	Gophersat Engine = "gophersat" // the SAT model
	Native    Engine = "native"    // the puzzle's own solver
	BDD       Engine = "bdd"       // the SAT model, counted without listing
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

	// Position is how many puzzles came before this one in a batch.
	Position int

	// Keep leaves groups of constraints out of the model: see [encode.Settings].
	Keep func(encode.Group) bool

	// Stats and Progress, if set, are kept up to date.
	Stats    *Stats
	Progress *Progress
}

func (o Options) cores() int {
	if o.Jobs <= 0 {
		return runtime.GOMAXPROCS(0)
	}
	return o.Jobs
}

// Stats describe the work behind a result.
type Stats struct {
	Engine Engine // the one that gave the result

	// These describe the largest formula that a solver was given.
	Variables, Clauses, Linears int

	Conflicts int64         // on gophersat
	Encoding  time.Duration // building formulas and spelling them out as clauses

	optimum []int // of the model's objectives, if the SAT route found it
}
