// Package fpuzzles reads and writes the JSON of the sudoku editor f-puzzles, with
// the keys that its common extensions add, and the links that carry it.
package fpuzzles

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// A Puzzle is what a document holds.
type Puzzle struct {
	*variant.Variant
	Givens []uint8
	Title  string
}

// A square is a cell of the grid. Its value is a solver's own entry unless it is given.
type square struct {
	Value      scalar          `json:"value,omitempty"`
	Given      bool            `json:"given,omitempty"`
	Region     json.RawMessage `json:"region,omitempty"` // null for none, and absent for its box
	Candidates []scalar        `json:"givenPencilMarks,omitempty"`
	Colour     scalar          `json:"c,omitempty"`
	Colours    []scalar        `json:"cArray,omitempty"`
}

// An item is a clue or a drawing, with those fields that its key uses.
type item struct {
	Cell       string     `json:"cell,omitempty"`
	Cells      []string   `json:"cells,omitempty"`
	CloneCells []string   `json:"cloneCells,omitempty"`
	Lines      [][]string `json:"lines,omitempty"`
	Direction  string     `json:"direction,omitempty"`
	Value      scalar     `json:"value,omitempty"`
	Values     []scalar   `json:"values,omitempty"`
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

// harmless reports whether a key can stand for no rule.
func harmless(key string, value json.RawMessage) bool {
	return slices.Contains([]string{"null", "false", "[]", "{}", `""`}, strings.Join(strings.Fields(string(value)), "")) ||
		slices.Contains([]string{
			"size", "grid", "title", "author", "ruleset", "solution", "successMessage", "highlightConflicts",
			"disabledlogic", "truecandidatesoptions", "fogofwar", "foglight",
		}, key)
}

// Read reads a document.
func Read(document []byte) (Puzzle, error) {
	var keys map[string]json.RawMessage
	var head struct {
		Size  scalar
		Title scalar
		Grid  [][]square
	}
	if err := cmp.Or(json.Unmarshal(document, &keys), json.Unmarshal(document, &head)); err != nil {
		return Puzzle{}, fmt.Errorf("this is not f-puzzles JSON: %w", err)
	}
	side := len(head.Grid)
	switch {
	case side < variant.MinSide || side > variant.MaxSide:
		return Puzzle{}, fmt.Errorf("the grid has %d rows, but a variant must have from %d to %d", side, variant.MinSide, variant.MaxSide)
	case slices.ContainsFunc(head.Grid, func(row []square) bool { return len(row) != side }):
		return Puzzle{}, errors.New("the grid is not square")
	case head.Size != "" && string(head.Size) != strconv.Itoa(side):
		return Puzzle{}, fmt.Errorf("the size is %.20q, but the grid has %d rows", head.Size, side)
	}
	r := reader{Puzzle: Puzzle{variant.New(side), make([]uint8, side*side), string(head.Title)}}
	if err := r.readGrid(slices.Concat(head.Grid...)); err != nil {
		return Puzzle{}, err
	}
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if harmless(key, keys[key]) {
			continue
		}
		if err := r.readKey(key, keys[key]); err != nil {
			return Puzzle{}, fmt.Errorf("in %q: %w", key, err)
		}
	}
	r.judgeDrawings()
	return r.Puzzle, nil
}

type reader struct {
	Puzzle
	drawings []drawing
}

func (r *reader) readGrid(squares []square) error {
	regions := slices.Clone(r.Regions)
	for cell, s := range squares {
		if err := r.readSquare(cell, s, &regions[cell]); err != nil {
			return fmt.Errorf("at %s: %w", r.CellName(cell), err)
		}
	}
	return r.SetRegions(regions)
}

func (r *reader) readSquare(cell int, s square, region *int) error {
	if string(s.Region) == "null" {
		*region = variant.NoRegion
	} else if s.Region != nil && json.Unmarshal(s.Region, region) != nil {
		return errors.New("the region is not a whole number")
	}
	if colour := strings.ToUpper(string(s.Colour)); !slices.Contains([]string{"", "0", "#FFFFFF"}, colour) || len(s.Colours) > 0 {
		r.drawings = append(r.drawings, drawing{"colour", []variant.Place{r.PlaceOf(cell)}})
	}
	if s.Given && s.Value != "" {
		digit, err := strconv.Atoi(string(s.Value))
		if err != nil || digit < 1 || digit > r.Side {
			return fmt.Errorf("the given is %.20q, but the digits are from 1 to %d", s.Value, r.Side)
		}
		r.Givens[cell] = uint8(digit)
		return nil
	}
	digits, err := numbers(s.Candidates...)
	if len(digits) == 0 {
		return err
	}
	return r.Add(variant.Candidates, digits, cell)
}

func (r *reader) readKey(key string, value json.RawMessage) error {
	kind, named := variant.KindOfKey(key)
	var items []item
	switch {
	case key == "negative":
		return r.readNegatives(value)
	case named && kind.Layout() == variant.Everywhere && string(value) == "true":
		return r.Add(kind, nil)
	case named && kind.Layout() == variant.Everywhere:
		return errors.New("the value should be true or false")
	case !named && !isDrawing(key):
		r.Skip(fmt.Sprintf("the key %.30q", key))
		return nil
	}
	if err := json.Unmarshal(value, &items); err != nil {
		return err
	}
	for _, it := range items {
		var err error
		if named {
			err = r.readClue(kind, it)
		} else {
			err = r.readDrawing(key, it)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readNegatives(value json.RawMessage) error {
	var names []string
	err := json.Unmarshal(value, &names)
	kinds := map[string]variant.Kind{"ratio": variant.NegativeRatio, "xv": variant.NegativeXV, "difference": variant.Nonconsecutive}
	for _, name := range names {
		if kind, known := kinds[name]; known {
			err = cmp.Or(err, r.Add(kind, nil))
		} else if name != "foglight" {
			r.Skip(fmt.Sprintf("the negative rule %.30q", name))
		}
	}
	return err
}

// Is reports whether a JSON object is meant for f-puzzles: its grid is rows of objects.
func Is(document []byte) bool {
	var head struct{ Grid [][]struct{} }
	return json.Unmarshal(document, &head) == nil && len(head.Grid) > 0 && len(head.Grid[0]) > 0
}
