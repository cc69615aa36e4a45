package driver

import (
	"runtime"
	"time"

	"github.com/cluesat/cluesat/encode"
)

// An Engine is one of the constants below, or the name or path of an outside solver.
type Engine string

// The built-in engines.
const (
	Auto      Engine = "auto"
	Gophersat Engine = "gophersat"
	Native    Engine = "native"
	BDD       Engine = "bdd"
)

// Options are cluesat.Options, where they are documented.
type Options struct {
	Engine     Engine
	Encodings  encode.Encodings
	Limit      int
	CrossCheck bool
	Share      Share
	Jobs       int
	InBulk     bool
	Keep       func(encode.Group) bool
	Improved   func(Best)
	Stats      *Stats
	Progress   *Progress
}

// Cores returns how many cores to use.
func (o Options) Cores() int {
	if o.Jobs <= 0 {
		return runtime.GOMAXPROCS(0)
	}
	return o.Jobs
}

// Batchable reports whether a puzzle's batch solver can stand in for what o asks.
func (o Options) Batchable() bool {
	return (o.Engine == "" || o.Engine == Auto || o.Engine == Native) && !o.CrossCheck && o.Share == Share{}
}

// Stats describe the work behind a result.
type Stats struct {
	Engine Engine // the one that gave the result

	// These describe the largest formula that a solver was given.
	Variables, Clauses, Linears int

	Conflicts int64         // on gophersat
	Encoding  time.Duration // building formulas and spelling them out as clauses
}
