package sat

import (
	"context"
	"errors"
)

// Status is what a search found out.
type Status int

// A search that was stopped, for whatever reason, ends in Unknown.
const (
	Unknown Status = iota
	Satisfiable
	Unsatisfiable
)

func (s Status) String() string {
	switch s {
	case Satisfiable:
		return "SATISFIABLE"
	case Unsatisfiable:
		return "UNSATISFIABLE"
	default:
		return "UNKNOWN"
	}
}

var (
	// ErrGaveUp marks a search that ended without a verdict.
	ErrGaveUp = errors.New("the solver gave up")

	// ErrMemory marks work that was stopped or refused at a memory ceiling.
	ErrMemory = errors.New("over the memory ceiling")
)

// A Solver searches one formula, again and again as clauses are added. It is
// for one goroutine at a time.
type Solver interface {
	// Solve looks for a model in which the assumptions hold. It returns an error
	// exactly when the status is Unknown.
	Solve(ctx context.Context, assumptions ...Lit) (Status, error)

	// Model returns what the last Solve found, until the next call.
	Model() Model

	// Add adds a clause over the formula's variables.
	Add(clause ...Lit)
}

// A Backend makes solvers.
type Backend interface {
	// Load returns a solver for the clauses and Linears of f, which it does not
	// change. The loops of this package take care of the rest of f.
	Load(ctx context.Context, f *Formula) (Solver, error)
}
