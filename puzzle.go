// Package cluesat says what a puzzle is, and what can be asked of one.
//
// A [Puzzle] brings a parser, a checker and a SAT model, and usually a native
// solver that shares nothing else with the model. Its methods pick an engine,
// check every answer, and can compare one route with the other. [Kind] and
// [Instance] are the same with the types hidden, for programs that handle many
// puzzles, as package cli does. The built-in puzzles are under puzzles/.
package cluesat

import (
	"context"
	"io"
	"iter"
	"math/big"
	"math/rand/v2"
	"os"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// A Puzzle is one kind of problem, with instances of type I and answers of type A.
// The fields down to Read are required, and each of the rest adds an ability.
type Puzzle[I, A any] struct {
	Info

	// Parse reads one instance, and Spell writes one in the plain input form.
	Parse func(*puzzlekit.Scanner) (I, error)
	Spell func(I) string

	// Format writes an answer, with no final newline. Two answers are the same
	// exactly when their texts are.
	Format func(I, A) string

	// Check returns the rule that an answer breaks, and where. It takes any value,
	// and does not judge whether the answer is optimal.
	Check func(I, A) error

	// Model states the rules as constraints, and names the answer's variables.
	// Read rebuilds the answer from those. Exported files store the names, so
	// once released a name keeps its meaning.
	Model func(*encode.Builder, I)
	Read  func(I, decode.Values) A

	// Validate refuses an instance that Parse could not have returned.
	Validate func(I) error

	// ParseAnswer reads one answer as Format writes it or a person would.
	ParseAnswer func(*puzzlekit.Scanner, I) (A, error)

	// Cost ranks an answer, as the model's objectives do: lower is better, and the
	// first number matters most. With it, only the best answers are answers.
	Cost func(I, A) []int

	// Size estimates, at once and within a factor of a few, how many literals the
	// model takes as clauses. It keeps a formula that is too large from being built.
	Size func(I) int

	// Encodings are the model's defaults.
	Encodings encode.Encodings

	// Native yields each answer once, without SAT, and never changes one that it
	// has yielded. It may leave out answers of other shares.
	Native func(context.Context, I, Work) iter.Seq2[A, error]

	// NativeSorts promises that Native yields answers in the order of their texts,
	// so that a sorted list need not be held in memory. Auto then always lists
	// in that order.
	NativeSorts bool

	// Total counts the answers in the work's share faster than Native lists them,
	// or returns errors.ErrUnsupported to have them listed.
	Total func(context.Context, I, Work) (*big.Int, error)

	// Pivots are the few answer variables whose values decide an answer's [Share].
	// Without them every answer is in the first.
	Pivots func(I) []Pivot[A]

	// Cause names a plain reason why an instance has no answer, or is empty. It
	// only ever adds to a verdict that an engine has reached.
	Cause func(I) string

	// Fact words the value of an answer variable as a clue that could be added to
	// the instance, such as "r1c2 = 5". It returns "" for one that makes no sense.
	Fact func(in I, name string, index, value int) string

	// Only returns the instance with just some of the model's clues, by their
	// order. Under Auto it lets the native solver help in finding a clash.
	Only func(in I, kept []bool) I

	// Draw pictures an answer, or the bare instance if the answer is nil.
	Draw func(I, *A) *draw.Picture

	// Play returns the board on which a person solves the instance, for hints and grades.
	Play func(I) *play.Board

	// Generate makes an instance.
	Generate func(context.Context, Recipe) (I, error)

	// Sample returns the text of a small random instance for the conformance
	// suite, with at most a few hundred answers. Some should have none.
	Sample func(*rand.Rand) string

	Extras[I, A]
}

// A Pivot is an answer variable: where the model lists it, and its value in an answer.
type Pivot[A any] struct {
	Name  string
	Index int
	Of    func(A) int

	// Derive, if set, takes the place of Name and Index for a pivot that is a
	// function of the answer variables. It is called after the model.
	Derive func(*encode.Builder) encode.Int
}

// A Recipe says what instance to make.
type Recipe struct {
	// Width and Height are equal if one size was given, and 0 for the usual size.
	Width, Height int

	// Rand is the only source of chance.
	Rand *rand.Rand

	// Flags holds the puzzle's own flags that were given. One that takes no value is "true".
	Flags map[string]string

	// Open, if set, takes the place of os.Open for a file that a flag names.
	Open func(name string) (io.ReadCloser, error)

	// Note, if set, takes remarks for the user.
	Note func(string)
}

// File opens a file that a flag names.
func (r Recipe) File(name string) (io.ReadCloser, error) {
	if r.Open != nil {
		return r.Open(name)
	}
	return os.Open(name)
}

// Side returns the size for a puzzle that takes just one, from least to most.
func (r Recipe) Side(usual, least, most int) (int, error) {
	switch {
	case r.Width != r.Height:
		return 0, Usagef("the size should be one number, not %dx%d", r.Width, r.Height)
	case r.Width == 0:
		return usual, nil
	case r.Width < least || r.Width > most:
		return 0, Usagef("the size is %d, but must be from %d to %d", r.Width, least, most)
	}
	return r.Width, nil
}
