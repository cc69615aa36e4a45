// Package measure times solvers on the same instances, whole process against
// whole process on one core, and takes a time only for an answer that is right.
// It knows no puzzle: package benchmarks has the built-in tasks and peers.
package measure

import (
	"context"
	"hash/fnv"
	"math/rand/v2"
	"time"

	"github.com/cluesat/cluesat"
)

// A Size is a class of tasks.
type Size string

// The sizes.
const (
	Small Size = "small"
	Usual Size = "usual" // as in the puzzle's original statement
	Large Size = "large" // up to ten times that
	Bulk  Size = "bulk"  // long batches and long counts, which general toolkits sit out
	Huge  Size = "huge"  // near the limits, and run only when asked for
)

// Sizes lists them.
func Sizes() []Size { return []Size{Small, Usual, Large, Bulk, Huge} }

// A Task is one row of a comparison.
type Task struct {
	Kind     cluesat.Kind
	Name     string
	Size     Size
	Question Question

	// Group, if set, names some tasks that are also summed up by themselves.
	Group string

	// Make returns at least one instance. They are timed together.
	Make func(context.Context, *rand.Rand) ([]cluesat.Instance, error)

	// Order takes the place of Make if the question is Generate.
	Order Order
}

// An Order says which puzzles to generate. Each must have exactly one answer.
type Order struct {
	Number, Side int
	Flags        map[string]string // of the generate command
}

// Title names the task together with its puzzle.
func (t Task) Title() string { return t.Kind.About().Name + " " + t.Name }

// Instances makes those that go with a seed, whichever other tasks are run.
func (t Task) Instances(ctx context.Context, seed uint64) ([]cluesat.Instance, error) {
	if t.Question == Generate {
		return nil, nil
	}
	title := fnv.New64a()
	_, _ = title.Write([]byte(t.Title())) // a hash takes anything
	return t.Make(ctx, rand.New(rand.NewPCG(seed, title.Sum64())))
}

// A Job is a task whose instances have been made.
type Job struct {
	Task
	Instances []cluesat.Instance
	Seed      uint64
	Cap       time.Duration
}

// A Suite is what a program has to compare itself on, and with.
type Suite struct {
	Tasks []Task
	Peers []Peer
}
