package sudoku

import (
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/setter"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

func generate(ctx context.Context, r cluesat.Recipe) (Instance, error) {
	made, err := generateMany(ctx, r, []*rand.Rand{r.Rand})
	if err != nil {
		return Instance{}, err
	}
	return made[0], nil
}

// together is enough 9×9 puzzles to fill the lanes of their solver many times.
func together(r cluesat.Recipe) int {
	if r.Width > 9 || r.Flags["variant"]+r.Flags["pattern"] != "" {
		return 1
	}
	return 256
}

// generateMany makes an instance from each source of chance.
func generateMany(ctx context.Context, r cluesat.Recipe, randoms []*rand.Rand) ([]Instance, error) {
	o, err := readRecipe(r)
	if err != nil {
		return nil, err
	}
	if o.wantsMinimal() {
		return o.makeMinimal(ctx, randoms)
	}
	made := make([]Instance, len(randoms))
	for i := 0; i < len(made) && err == nil; i++ {
		made[i], err = maker{o, randoms[i]}.make(ctx)
	}
	return made, err
}

// wantsMinimal reports whether a fair share of minimal classic puzzles will do.
func (o order) wantsMinimal() bool {
	return !o.isVariant() && !o.full && o.pattern == nil && (!o.graded || o.side == 9 && o.level > play.Beginner)
}

// makeMinimal makes puzzles side by side. One that misses the difficulty is made
// again, from where its source has got to.
func (o order) makeMinimal(ctx context.Context, randoms []*rand.Rand) ([]Instance, error) {
	s, _ := shape.Of(o.side)
	made := make([]Instance, len(randoms))
	g := classicGeometry()
	for {
		var missing []int
		var sources []*rand.Rand
		for i, random := range randoms {
			if made[i].Givens == nil {
				missing, sources = append(missing, i), append(sources, random)
			}
		}
		if len(missing) == 0 {
			return made, nil
		}
		puzzles, err := setter.Puzzles(ctx, s, o.symmetric, sources)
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
