package sudoku

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/setter"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/table"
)

// An order is what a recipe asks for.
type order struct {
	shape           shape.Shape
	full, symmetric bool
	level           play.Level
	graded          bool
}

func readRecipe(r cluesat.Recipe) (order, error) {
	o := order{full: r.Flags["full"] == "true", symmetric: r.Flags["symmetric"] == "true"}
	difficulty, graded := r.Flags["difficulty"]
	var badLevel error
	o.graded = graded
	o.level, badLevel = play.ParseLevel(difficulty)
	var exists bool
	switch o.shape, exists = shape.Of(cmp.Or(r.Width, 9)); {
	case !exists || r.Width != r.Height:
		return o, cluesat.Usagef("there is no %d×%d sudoku: it is square, and %s", r.Width, r.Height, table.SideRule)
	case graded && badLevel != nil:
		return o, cluesat.Usagef("the difficulty should be easy, medium, hard or expert, not %q", difficulty)
	case graded && o.full:
		return o, cluesat.Usagef("a full grid has no difficulty")
	case graded && o.shape != shape.Classic():
		return o, cluesat.Usagef("only 9×9 puzzles are graded by difficulty")
	}
	return o, nil
}

func generate(ctx context.Context, r cluesat.Recipe) (Instance, error) {
	made, err := generateMany(ctx, r, []*rand.Rand{r.Rand})
	if err != nil {
		return Instance{}, err
	}
	return made[0], nil
}

// together is enough 9×9 puzzles to fill the lanes of their solver many times.
func together(r cluesat.Recipe) int {
	if r.Width > 9 {
		return 1
	}
	return 256
}

// generateMany makes an instance from each source of chance. One that misses the
// difficulty is made again, from where its source has got to.
func generateMany(ctx context.Context, r cluesat.Recipe, randoms []*rand.Rand) ([]Instance, error) {
	o, err := readRecipe(r)
	if err != nil {
		return nil, err
	}
	made := make([]Instance, len(randoms))
	g := Instance{Givens: make(Grid, classicCells)}.geometry()
	for {
		var missing []int
		var sources []*rand.Rand
		for i, random := range randoms {
			if o.full {
				made[i].Givens = setter.Full(o.shape, random)
			} else if made[i].Givens == nil {
				missing, sources = append(missing, i), append(sources, random)
			}
		}
		if len(missing) == 0 {
			return made, nil
		}
		puzzles, err := setter.Puzzles(ctx, o.shape, o.symmetric, sources)
		if err != nil {
			return nil, err
		}
		for k, puzzle := range puzzles {
			if !o.graded || g.Of(puzzle) == o.level {
				made[missing[k]].Givens = puzzle
			}
		}
	}
}
