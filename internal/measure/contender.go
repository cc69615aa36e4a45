package measure

import (
	"context"
	"math/big"
)

// A Contender is one way to solve: an engine of ours, or somebody else's program.
type Contender struct {
	Name string
	Ours bool

	// Generates says that it takes Generate. Otherwise only ours take more than the Solving questions.
	Generates bool

	// Calls returns the processes that do a job between them, in the order of its
	// instances, or none if the contender sits it out. Their times are added up.
	Calls func(Job) []Call
}

// Takes reports whether it may be asked a question.
func (c Contender) Takes(q Question) bool {
	return c.Ours || q.solves() || q == Generate && c.Generates
}

// A Peer is a contender that may not be installed.
type Peer struct {
	Name string

	// Puzzles names those that it can solve.
	Puzzles []string

	// Generates is that of its contender.
	Generates bool

	// Find returns the contender's Calls, or nil if the program is missing.
	Find func(context.Context) func(Job) []Call
}

// A Call is one process. It starts, without a shell, in a folder that holds just Files.
type Call struct {
	Program string
	Args    []string
	Files   map[string]string // by name
	Stdin   string

	// Read returns a reply for each instance that the process was given. Its error
	// wraps sat.ErrGaveUp if the program stopped at a limit of its own. Of an optimiser
	// that was stopped at the cap, it may return the best answer so far, even with an error.
	Read func(Output) ([]Reply, error)
}

// Output is what a process has left.
type Output struct {
	Stdout, Stderr string
	ExitCode       int
}

// A Reply is what a contender says about one instance.
type Reply struct {
	// Found is how many answers it came upon, within the question's limit.
	Found *big.Int

	// Answers are in the form that the puzzle prints. Count needs none, and Unique
	// needs one only if it is the only one.
	Answers []string

	// Unshown excuses a contender whose answers are only drawings. Its Found is still checked.
	Unshown bool

	// Made is the puzzles that it generated. One reply has them all.
	Made string

	// Grade is the difficulty that it gives, from 1, if any.
	Grade int

	// These describe its formula, if it has one and says.
	Variables, Clauses int
}

// Listed returns the reply of a contender that shows each answer it has found.
func Listed(answers ...string) Reply {
	return Reply{Found: big.NewInt(int64(len(answers))), Answers: answers}
}
