package fpuzzles

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// A drawing is a shape or a colour that names no rule. It is either the picture
// of a clue, or stands for a rule that only the prose states.
type drawing struct {
	shape  string
	places []variant.Place
}

func isDrawing(key string) bool {
	return slices.Contains([]string{"line", "circle", "rectangle", "text", "cage"}, key)
}

func (r *reader) readDrawing(shape string, it item) error {
	for _, names := range append(it.Lines, it.named()) {
		d := drawing{shape: shape}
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

// judgeDrawings skips, by name, those that lie on no clue.
func (r *reader) judgeDrawings() {
	var covered [variant.Kinds]map[variant.Place]bool
	for _, c := range r.Clues {
		if covered[c.Kind] == nil {
			covered[c.Kind] = make(map[variant.Place]bool)
		}
		for _, place := range r.Footprint(c) {
			covered[c.Kind][place] = true
		}
	}
	for _, d := range r.drawings {
		pictures := false
		for kind, places := range covered {
			onClues := !slices.ContainsFunc(d.places, func(p variant.Place) bool { return !places[p] })
			pictures = pictures || onClues && r.canPicture(d, variant.Kind(kind))
		}
		if !pictures {
			r.Skip(fmt.Sprintf("the %s at %v", d.shape, d.places[0]))
		}
	}
}

// canPicture reports whether a drawing on clues of a kind would pass for their
// picture. Cages often cover the grid, so a drawing must match one.
func (r *reader) canPicture(d drawing, kind variant.Kind) bool {
	switch {
	case kind == variant.Cage:
		return slices.ContainsFunc(r.Clues, func(c variant.Clue) bool {
			cage := r.Footprint(c)
			outside := func(p variant.Place) bool { return !slices.Contains(cage, p) }
			return c.Kind == kind && len(cage) == len(d.places) && !slices.ContainsFunc(d.places, outside)
		})
	case kind.Layout() == variant.Everywhere:
		return d.shape == "line" || d.shape == "colour"
	}
	return kind != variant.Candidates
}
