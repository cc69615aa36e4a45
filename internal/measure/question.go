package measure

import (
	"slices"

	"github.com/cluesat/cluesat"
)

// A Question is what a contender must find out about an instance, or do with it.
type Question string

// The questions that ask for answers.
const (
	One    Question = "one"    // any answer, which must be optimal if answers have a cost
	Unique Question = "unique" // an answer, and whether there is a second
	All    Question = "all"    // every answer
	Count  Question = "count"  // the number of answers
)

// The questions that time another command. The first four give the verdict of Unique on the way.
const (
	Explain  Question = "explain"
	Forced   Question = "forced"
	Hint     Question = "hint"
	Grade    Question = "grade"
	Export   Question = "export"
	Generate Question = "generate" // its task has an Order, and no instances
)

// Solving lists the questions that ask for answers.
func Solving() []Question { return []Question{One, Unique, All, Count} }

// Questions lists them all.
func Questions() []Question {
	return append(Solving(), Explain, Forced, Hint, Grade, Export, Generate)
}

func (q Question) solves() bool { return slices.Contains(Solving(), q) }

// Suits reports whether the question can be asked of a puzzle.
func (q Question) Suits(kind cluesat.Kind) bool {
	return kind.Abilities().Play || q != Forced && q != Hint && q != Grade
}

// Limit is the most answers that need to be found, or 0 if they all do.
func (q Question) Limit() int {
	switch q {
	case One:
		return 1
	case All, Count:
		return 0
	default:
		return 2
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
