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

// A Question is what a contender must find out about an instance.
type Question string

// The questions.
const (
	One    Question = "one"    // any answer, which must be optimal if answers have a cost
	Unique Question = "unique" // an answer, and whether there is a second
	All    Question = "all"    // every answer
	Count  Question = "count"  // the number of answers
)

// Questions lists them.
func Questions() []Question { return []Question{One, Unique, All, Count} }

// Limit is the most answers that need to be found, or 0 if they all do.
func (q Question) Limit() int {
	switch q {
	case One:
		return 1
	case Unique:
		return 2
	default:
		return 0
	}
}

// UsualQuestion returns the one that is nearest to what the solve command does.
func UsualQuestion(kind cluesat.Kind, in cluesat.Instance) Question {
	switch style := kind.About().Layout.Style; {
	case style == cluesat.CountOnly:
		return Count
	case style == cluesat.One, in.TooMany():
		return One
	case style == cluesat.Few:
		return Unique
	default:
		return All
	}
}

// A Size is a class of tasks.
type Size string

// The sizes.
const (
	Small Size = "small"
	Usual Size = "usual" // as in the puzzle's original statement
	Large Size = "large" // up to ten times that
	Bulk  Size = "bulk"  // long batches and huge counts, which general toolkits sit out
)

// Sizes lists them.
func Sizes() []Size { return []Size{Small, Usual, Large, Bulk} }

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
}

// Title names the task together with its puzzle.
func (t Task) Title() string { return t.Kind.About().Name + " " + t.Name }

// Instances makes those that go with a seed, whichever other tasks are run.
func (t Task) Instances(ctx context.Context, seed uint64) ([]cluesat.Instance, error) {
	title := fnv.New64a()
	_, _ = title.Write([]byte(t.Title())) // a hash takes anything
	return t.Make(ctx, rand.New(rand.NewPCG(seed, title.Sum64())))
}

// A Job is a task whose instances have been made.
type Job struct {
	Kind      cluesat.Kind
	Size      Size
	Question  Question
	Instances []cluesat.Instance
	Cap       time.Duration
}

// A Suite is what a program has to compare itself on, and with.
type Suite struct {
	Tasks []Task
	Peers []Peer
}
