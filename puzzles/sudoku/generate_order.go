package sudoku

import (
	"cmp"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/table"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// An order is what a recipe asks for.
type order struct {
	side                     int
	full, symmetric          bool
	killer, diagonal, jigsaw bool
	level                    play.Level
	graded                   bool
	pattern                  Grid // not 0 where a given must be
}

func (o order) isVariant() bool { return o.killer || o.diagonal || o.jigsaw }

func readRecipe(r cluesat.Recipe) (o order, err error) {
	o = order{side: r.Width, full: r.Flags["full"] == "true", symmetric: r.Flags["symmetric"] == "true"}
	if r.Width != r.Height {
		return o, cluesat.Usagef("there is no %d×%d sudoku: it is square, and %s", r.Width, r.Height, table.SideRule)
	}
	if difficulty, graded := r.Flags["difficulty"]; graded {
		o.graded = true
		if o.level, err = play.ParseLevel(difficulty); err != nil {
			return o, cluesat.Usagef("%v", err)
		}
	}
	if names, given := r.Flags["variant"]; given {
		if err := o.readVariants(names); err != nil {
			return o, err
		}
	}
	if name, given := r.Flags["pattern"]; given {
		if o.pattern, err = readPattern(r, name); err != nil {
			return o, err
		}
	}
	o.side = cmp.Or(o.side, o.pattern.Side(), 9)
	if err := o.vet(); err != nil || o.pattern == nil {
		return o, err
	}
	return o, o.vetPattern()
}

func (o *order) readVariants(names string) error {
	for name := range strings.SplitSeq(names, ",") {
		switch strings.ToLower(strings.TrimSpace(name)) {
		case "killer":
			o.killer = true
		case "diagonal", "x":
			o.diagonal = true
		case "jigsaw":
			o.jigsaw = true
		case "classic":
		default:
			return cluesat.Usagef("the variant %q is none of killer, diagonal and jigsaw", name)
		}
	}
	return nil
}

func (o order) vet() error {
	_, boxed := shape.Of(o.side)
	switch {
	case o.jigsaw && (o.side < variant.MinSide || o.side > largestJigsaw):
		return cluesat.Usagef("the size is %d, but a jigsaw is made from %d to %d", o.side, variant.MinSide, largestJigsaw)
	case !boxed && !o.jigsaw:
		return cluesat.Usagef("there is no %d×%[1]d sudoku: it is square, and %s", o.side, table.SideRule)
	case o.side > variant.MaxSide && (o.isVariant() || o.pattern != nil):
		return cluesat.Usagef("the size is %d, but with a variant or a pattern it may be up to %d", o.side, variant.MaxSide)
	case o.full && o.graded:
		return cluesat.Usagef("a full grid has no difficulty")
	case o.full && o.pattern != nil:
		return cluesat.Usagef("a full grid has no pattern")
	}
	return nil
}
