// Package play is a grid puzzle as a player meets it: places to mark, hints,
// what all answers share, and a grade. A puzzle describes its [Board], and the
// rest comes from its model.
package play

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// A Board is one instance of a puzzle, ready to be filled in.
type Board struct {
	// Spots are the places that a player marks. A given is not among them.
	Spots []Spot

	// Givens names the clues that are only marks made in advance.
	Givens []string

	// Solved returns the marks of an answer, of the puzzle's own answer type.
	Solved func(answer any) Marks

	// Read reads a partly filled answer, and Text writes one with the clues.
	Read func(*puzzlekit.Scanner) (Marks, error)
	Text func(Marks) string

	// Draw pictures the clues and the marks. A spot that is marked as empty gets a
	// dot or a cross while any is undecided.
	Draw func(Marks) *draw.Picture

	// Layout returns the marks and the givens as programs read them.
	Layout func(Marks) Layout

	// Where returns the parts of the picture that show a clue, by the name under
	// which the model posts it.
	Where func(clue string) []draw.Area

	// Name and Rules, if set, are those of a variant, and replace the puzzle's own.
	Name, Rules string

	// Link, if set, returns the instance as a link, or "" if no link can hold it.
	Link func() string

	// Candidates, if set, returns for each spot the values that some answer gives it,
	// sooner than the model would.
	Candidates func(context.Context) ([][]int, error)

	// SpareClues, if set, returns what [Game.Spare] does, sooner than the model would.
	SpareClues func(context.Context) ([]string, error)

	// Step, if set, finds the simplest next step by the puzzle's own techniques,
	// from marks that hold no mistake. Where it finds none, the model is asked.
	// Grade goes with it, and returns the level of the hardest step from a blank board.
	Step  func(Marks) (step Step, found bool)
	Grade func(context.Context) (Level, error)
}

// A Spot is a cell, an edge or a link between cells.
type Spot struct {
	Name string // such as "r1c2", or "r1c2-r1c3" for what lies between two cells
	Area draw.Area

	// Values are what the spot can hold, in the order in which a click runs through them.
	Values []Value

	// Output and Index say where the model's answer lists the spot.
	Output string
	Index  int
}

// A Value is something that a spot can hold.
type Value struct {
	Number int    // as the model's answer has it
	Words  string // what follows "r1c2 is": "shaded", "a line", "7"
}

func (s Spot) words(number int) string {
	return s.Values[slices.IndexFunc(s.Values, func(v Value) bool { return v.Number == number })].Words
}

// Marks hold a Value's number for each spot, or Undecided.
type Marks []int

// Undecided is the mark of a spot that is still open.
const Undecided = -1

// Blank returns marks with every spot undecided.
func (b *Board) Blank() Marks {
	marks := make(Marks, len(b.Spots))
	for i := range marks {
		marks[i] = Undecided
	}
	return marks
}

// Validate returns an error unless the marks are of this board.
func (b *Board) Validate(marks Marks) error {
	if len(marks) != len(b.Spots) {
		return fmt.Errorf("there are %d marks for %d spots", len(marks), len(b.Spots))
	}
	for i, spot := range b.Spots {
		if marks[i] != Undecided && !slices.ContainsFunc(spot.Values, func(v Value) bool { return v.Number == marks[i] }) {
			return fmt.Errorf("%s cannot hold %d", spot.Name, marks[i])
		}
	}
	return nil
}

// ReadAll is Read for an input that holds nothing else.
func (b *Board) ReadAll(s *puzzlekit.Scanner) (Marks, error) {
	s.NoTitles = true
	marks, err := b.Read(s)
	if err == nil {
		err = cmp.Or(s.End("the marks"), b.Validate(marks))
	}
	return marks, cmp.Or(s.Err(), err)
}

// A Layout is a board in JSON, with the keys that apply to its genre.
type Layout struct {
	// Cells are rows of numbers, with nil for one that is undecided.
	Cells [][]*int `json:"cells,omitzero"`

	// Lines are the steps that are drawn, each as row, column, row, column from 0.
	Lines [][4]int `json:"lines,omitzero"`
}

// Cells cuts numbers, any of which may be Undecided, into the rows of a Layout.
func Cells(numbers []int, width int) (rows [][]*int) {
	for i, number := range numbers {
		if i%width == 0 {
			rows = append(rows, make([]*int, width))
		}
		if number != Undecided {
			rows[i/width][i%width] = &number
		}
	}
	return rows
}
