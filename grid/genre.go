// Package grid makes pencil puzzles out of rules.
//
// A [Genre] says what a player marks, what kinds of clue are printed, and lists its
// rules. A [Rule] comes down to constraints on a [Board], and a [Constraint] can
// both post itself for a SAT solver and judge partly filled [Marks]. Everything
// else follows from those: the model, the checker, a backtracking search that
// cross-checks the model, hints, text, pictures and samples for the tests.
package grid

import "math/rand/v2"

// A Genre is a kind of pencil puzzle.
type Genre struct {
	Name    string // one lower-case word
	Family  string
	Summary string // a few words, such as "draw one loop"

	// Cells and Edges say what a player marks. One may be left out.
	Cells Alphabet
	Edges Stroke

	// Square says that a board has as many rows as columns.
	Square bool

	// Rooms says whether walls are printed, and Clues what else is.
	Rooms   bool
	Clues   []Kind
	Options []Option

	Rules []Rule
	Helps []Help

	// Normal, if set, spares the solver the answers that are slight changes of others.
	Normal *NormalForm

	// Implied, if set, reports whether each clue is known to follow from the others,
	// by an argument that a solver would be slow to find.
	Implied func(*Board) bool

	// Sweep has the backtracker fill the board in reading order, without looking
	// ahead. That suits a genre in which few marks follow from the clues alone.
	Sweep bool

	// Links are the ways in which its boards are passed around.
	Links []Link

	// Maker, if set, generates its puzzles.
	Maker *Maker

	// Example is a small puzzle in the typed form, with / between its rows.
	Example string

	// Sample, if set, returns a small random board for the tests to put random clues
	// on. The default has 2 to 5 columns, 2 to 4 rows, and random rooms and options.
	Sample func(*Genre, *rand.Rand) *Board

	// Validate, if set, refuses a board that makes no sense, although each clue does.
	Validate func(*Board) error

	// Numbers, if set, returns the number that programs get for each cell in reading
	// order, or Unknown. The default is its mark or, with Borders, its region from 1.
	Numbers func(*Marks) []int
}

// The families of the built-in genres.
const (
	ShadingFamily = "shading"
	ObjectFamily  = "objects"
	LineFamily    = "lines"
	RegionFamily  = "regions"
	DigitFamily   = "digits"
)
