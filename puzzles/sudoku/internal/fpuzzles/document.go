// Package fpuzzles reads and writes the JSON of the sudoku editor f-puzzles, with
// the keys that its common extensions add, and the links that carry it.
package fpuzzles

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// A Puzzle is what a document holds.
type Puzzle struct {
	*variant.Variant
	Givens []uint8
	Title  string

	// Solution is the one that the setter stored, if that has a digit for each cell.
	Solution []uint8
}

// A square is a cell of the grid. Its value is a solver's own entry unless it is given.
type square struct {
	Value      scalar
	Given      bool
	Region     json.RawMessage // null for none, and absent for its box
	Candidates []scalar        `json:"givenPencilMarks"`
	Colour     scalar          `json:"c"`
	Colours    []scalar        `json:"cArray"`
}

// An item is a clue or a drawing, with those fields that its key uses.
type item struct {
	Cell       string
	Cells      []string
	CloneCells []string
	Lines      [][]string
	Direction  string
	Value      scalar
	Values     []scalar
}

// A scalar is a number or a string: editors write either.
type scalar string

func (s *scalar) UnmarshalJSON(text []byte) error {
	var value any
	err := json.Unmarshal(text, &value)
	if value != nil {
		*s = scalar(strings.TrimSpace(fmt.Sprint(value)))
	}
	return err
}

func numbers(values ...scalar) (numbers []int, err error) {
	for _, value := range values {
		n, err := strconv.Atoi(string(value))
		if err != nil {
			return nil, fmt.Errorf("%.20q is not a whole number", value)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// Is reports whether a JSON object is meant for f-puzzles: its grid is rows of objects.
func Is(document []byte) bool {
	var head struct{ Grid [][]struct{} }
	return json.Unmarshal(document, &head) == nil && len(head.Grid) > 0 && len(head.Grid[0]) > 0
}
