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

	// ErrConflictLimit ends a [Session.SolveWithin] that has used up its conflicts.
	ErrConflictLimit = errors.New("the conflict limit was reached")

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

// An Incremental solver keeps what it learns as its formula grows, and lets a
// [Session] look inside. Any other Solver is loaded afresh when it has to be.
// Slices that it returns last until the next call.
type Incremental interface {
	Solver

	// Vars returns the number of variables, with any that the solver has added.
	Vars() int

	// Extend adds the clauses, Linears and Hints of more, whose variables are
	// the solver's and then new ones. After an error, some may have been added.
	Extend(ctx context.Context, more *Formula) error

	// Limit adds the constraint that the true terms weigh no more than most, and
	// returns a function that lowers that bound. The terms are as in a [Linear].
	Limit(terms []Term, most int) (tighten func(most int))

	// Block is Add for a caller that does nothing but list, with no assumptions. The
	// clause is false in the last model, and has the same variables each time.
	// However many there are, the solver stays as small and as fast.
	Block(clause ...Lit)

	// Core returns the assumptions that made the last Solve or Probe fail.
	Core() []Lit

	// Chain is as in [Session].
	Chain() []Lit

	// Probe propagates the assumptions, and reports whether that met no conflict.
	Probe(ctx context.Context, assumptions ...Lit) (consistent bool, err error)

	// Changes tells what became of the trail, the list of true literals, since
	// the last call: it was cut back to kept literals, and the fresh ones followed.
	Changes() (kept int, fresh []Lit)

	// Connect sets the hook, and adds to the variables that it needs on the trail.
	Connect(hook Hook, watched []Lit)

	// Hint and Prefer are as in [Session].
	Hint(lits []Lit)
	Prefer(lits []Lit)

	// Conflicts and Propagations return how many there have been.
	Conflicts() int
	Propagations() int

	// StopAt makes Solve return ErrConflictLimit once there have been that many
	// conflicts. Zero lifts the limit.
	StopAt(conflicts int)
}

// A Hook is called whenever propagation ends without a conflict. The solver adds
// the clauses, and may forget them. Transient is as in [Lazy].
type Hook func() (clauses [][]Lit, transient bool)

// A Backend makes solvers.
type Backend interface {
	// Load returns a solver for the clauses and Linears of f, which it does not
	// change. The loops of this package take care of the rest of f.
	Load(ctx context.Context, f *Formula) (Solver, error)
}
