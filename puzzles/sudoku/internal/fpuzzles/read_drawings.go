package fpuzzles

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// A drawing is a shape or a colour that names no rule. It is either the picture
// of a clue, or stands for a rule that only the prose states.
type drawing struct {
	shape  string
	label  []int // the number written on it, if any
	places []variant.Place
}

// maxDrawn is the most places in all the drawings, a few times what clues can cover.
const maxDrawn = 30_000

func isDrawing(key string) bool { return isAmong(" line circle rectangle text cage ", key) }

// isCaption reports whether a cage's label is one of those in which SudokuPad
// keeps what f-puzzles has no key for.
func isCaption(label scalar) bool {
	name, _, _ := strings.Cut(strings.ToLower(string(label)), ":")
	return isAmong(" title author solution msgcorrect msgincorrect foglight fow ", name)
}

func (r *reader) readDrawing(shape string, it item) error {
	if shape == "cage" && isCaption(it.Value) {
		return nil
	}
	label, _ := numbers(it.Value)
	for _, names := range append(it.Lines, it.named()) {
		r.drawn += len(names)
		if r.drawn > maxDrawn {
			return fmt.Errorf("the drawings may lie on at most %d cells in all", maxDrawn)
		}
		d := drawing{shape: shape, label: label}
		for _, name := range names {
			place, err := variant.ParsePlace(name)
			if err != nil {
				return err
			}
			d.places = append(d.places, place)
		}
		if len(d.places) > 0 {
			r.drawings = append(r.drawings, d)
		}
	}
	return nil
}

// A spot is a place where clues of one kind lie.
type spot struct {
	kind variant.Kind
	at   variant.Place
}

// skipDrawings names those that are no clue's picture.
func (r *reader) skipDrawings() {
	clues := make(map[spot][]variant.Clue)
	for _, c := range r.Clues {
		for _, at := range r.Footprint(c) {
			clues[spot{c.Kind, at}] = append(clues[spot{c.Kind, at}], c)
		}
	}
	for _, d := range r.drawings {
		if !r.isPicture(d, clues) {
			r.Skip(fmt.Sprintf("the %s at %v", d.shape, d.places[0]))
		}
	}
}

// isPicture reports whether clues of one kind account for each place of a drawing.
func (r *reader) isPicture(d drawing, clues map[spot][]variant.Clue) bool {
	for kind := range variant.Kinds {
		unexplained := func(at variant.Place) bool {
			return !slices.ContainsFunc(clues[spot{kind, at}], func(c variant.Clue) bool { return r.couldShow(d, at, c) })
		}
		if !slices.ContainsFunc(d.places, unexplained) {
			return true
		}
	}
	return false
}

// couldShow reports whether a clue could look like a drawing, at one of its places.
// Clues often cover most of the grid, so to lie on one is not enough.
func (r *reader) couldShow(d drawing, at variant.Place, c variant.Clue) bool {
	if d.label != nil && d.label[0] != c.Number() && c.Kind != variant.Quadruple {
		return false
	}
	isLong := d.shape == "line" || d.shape == "colour"
	switch layout := c.Kind.Layout(); {
	case c.Kind == variant.Cage, layout == variant.Border, layout == variant.Corner:
		undrawn := func(cell int) bool { return !slices.Contains(d.places, r.PlaceOf(cell)) }
		return len(c.Cells) == len(d.places) && !slices.ContainsFunc(c.Cells, undrawn)
	case layout == variant.Everywhere:
		return isLong
	case layout == variant.Line:
		cell, _ := r.CellAt(at)
		return isLong || slices.Contains(ornaments(c), cell)
	}
	return c.Kind != variant.Candidates && d.shape != "line"
}

// ornaments returns the cells of a line that setters give a shape of its own.
func ornaments(c variant.Clue) []int {
	switch c.Kind {
	case variant.Arrow:
		return c.Cells[:c.Number()]
	case variant.Zipper:
		return c.Cells[len(c.Cells)/2:][:1]
	}
	return c.MarkedEnds()
}
