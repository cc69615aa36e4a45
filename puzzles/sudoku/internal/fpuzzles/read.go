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

// Read reads a document.
func Read(document []byte) (Puzzle, error) {
	var keys map[string]json.RawMessage
	var head struct {
		Size, Title, Ruleset scalar
		Grid                 [][]square
	}
	if err := cmp.Or(json.Unmarshal(document, &keys), json.Unmarshal(document, &head)); err != nil {
		return Puzzle{}, fmt.Errorf("this is not f-puzzles JSON: %w", err)
	}
	side := len(head.Grid)
	switch {
	case side == 0:
		return Puzzle{}, errors.New("this is not f-puzzles JSON: it has no grid")
	case side < variant.MinSide || side > variant.MaxSide:
		return Puzzle{}, fmt.Errorf("the grid has %d rows, but a variant must have from %d to %d", side, variant.MinSide, variant.MaxSide)
	case slices.ContainsFunc(head.Grid, func(row []square) bool { return len(row) != side }):
		return Puzzle{}, errors.New("the grid is not square")
	case head.Size != "" && string(head.Size) != strconv.Itoa(side):
		return Puzzle{}, fmt.Errorf("the size is %.20q, but the grid has %d rows", head.Size, side)
	}
	r := reader{Puzzle: Puzzle{Variant: variant.New(side), Givens: make([]uint8, side*side), Title: string(head.Title)}}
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
	r.readSolution(keys["solution"])
	r.skipCellFields(keys["grid"])
	r.skipDrawings()
	r.skipProse(string(head.Ruleset))
	return r.Puzzle, nil
}

type reader struct {
	Puzzle
	drawings []drawing
	drawn    int // places, in all of those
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
		r.drawings = append(r.drawings, drawing{shape: "colour", places: []variant.Place{r.PlaceOf(cell)}})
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

// readSolution takes a list of digits. Anything else marks cells that are not to be checked.
func (r *reader) readSolution(value json.RawMessage) {
	var written []scalar
	_ = json.Unmarshal(value, &written)
	digits, _ := numbers(written...)
	if len(digits) != len(r.Givens) || slices.Min(digits) < 1 || slices.Max(digits) > r.Side {
		return
	}
	for _, digit := range digits {
		r.Solution = append(r.Solution, uint8(digit))
	}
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
	if named {
		r.skipClueFields(key, value)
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
