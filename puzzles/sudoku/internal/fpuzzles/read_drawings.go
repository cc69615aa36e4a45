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
	label  scalar
	places []variant.Place
}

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
	for _, names := range append(it.Lines, it.named()) {
		d := drawing{shape: shape, label: it.Value}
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

// skipDrawings names those that are no clue's picture.
func (r *reader) skipDrawings() {
	clues := make(map[variant.Place][]*variant.Clue)
	for i, c := range r.Clues {
		for _, place := range r.Footprint(c) {
			clues[place] = append(clues[place], &r.Clues[i])
		}
	}
	for _, d := range r.drawings {
		if !r.isPicture(d, clues) {
			r.Skip(fmt.Sprintf("the %s at %v", d.shape, d.places[0]))
		}
	}
}

// isPicture reports whether clues of one kind account for each place of a drawing.
func (r *reader) isPicture(d drawing, clues map[variant.Place][]*variant.Clue) bool {
	for kind := range variant.Kinds {
		unexplained := func(at variant.Place) bool {
			return !slices.ContainsFunc(clues[at], func(c *variant.Clue) bool { return c.Kind == kind && r.couldShow(d, at, *c) })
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
	if label, err := numbers(d.label); err == nil && label[0] != c.Number() && c.Kind != variant.Quadruple {
		return false
	}
	isLong := d.shape == "line" || d.shape == "colour"
	switch layout := c.Kind.Layout(); {
	case c.Kind == variant.Cage, layout == variant.Border, layout == variant.Corner:
		footprint := r.Footprint(c)
		outside := func(p variant.Place) bool { return !slices.Contains(footprint, p) }
		return len(footprint) == len(d.places) && !slices.ContainsFunc(d.places, outside)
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
