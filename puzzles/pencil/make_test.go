package pencil_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzles/pencil"
)

func recipe(seed uint64, width, height int, flags ...string) cluesat.Recipe {
	r := cluesat.Recipe{Width: width, Height: height, Rand: rand.New(rand.NewPCG(seed, 0)), Flags: make(map[string]string)}
	for _, flag := range flags {
		name, value, _ := strings.Cut(flag, "=")
		r.Flags[name] = value
	}
	return r
}

func generate(t *testing.T, g *grid.Genre, r cluesat.Recipe) *grid.Board {
	t.Helper()
	b, err := g.Puzzle().Generate(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// The count is the backtracker's, which has no part in generating.
func TestEachGenreGeneratesPuzzlesWithOneAnswer(t *testing.T) {
	seeds := uint64(3)
	if testing.Short() {
		seeds = 1
	}
	for _, g := range pencil.Genres() {
		t.Run(g.Name, func(t *testing.T) {
			for seed := range seeds {
				b := generate(t, g, recipe(seed, 6, 6))
				typed, err := g.Puzzle().ParseString(b.String())
				if err != nil {
					t.Fatal(err)
				}
				count, err := g.Puzzle().Count(t.Context(), typed, cluesat.Options{Engine: cluesat.Native})
				if err != nil || count.Int64() != 1 || b.Width != 6 || b.Height != 6 {
					t.Errorf("seed %d gives %v answers (%v) to\n%v", seed, count, err, b)
				}
				if again := generate(t, g, recipe(seed, 6, 6)); again.String() != b.String() {
					t.Errorf("seed %d gives\n%v\nand then\n%v", seed, b, again)
				}
				for _, c := range b.Clues() {
					mirror := grid.Place{Y: 2*b.Height - c.At.Y, X: 2*b.Width - c.At.X}
					if g.Maker.Symmetric && b.Has(c.At) && !b.Clued(mirror) {
						t.Errorf("%s has no opposite in\n%v", b.Name(c), b)
					}
				}
			}
		})
	}
}

func TestAPuzzleHasTheGradeThatWasAskedFor(t *testing.T) {
	for g, levels := range map[*grid.Genre][]play.Level{
		pencil.Binairo:     {play.Easy, play.Medium},
		pencil.Slitherlink: {play.Easy, play.Medium, play.Hard},
		pencil.Futoshiki:   {play.Beginner, play.Hard},
		pencil.Norinori:    {play.Beginner, play.Medium},
	} {
		for _, want := range levels {
			b := generate(t, g, recipe(1, 6, 6, "difficulty="+want.String()))
			game, err := g.Puzzle().Bind(b).Game(t.Context(), cluesat.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if got, err := game.Difficulty(t.Context()); got != want || err != nil || len(game.Answers) != 1 {
				t.Errorf("this %s is %v (%v), not %v:\n%v", g.Name, got, err, want, b)
			}
		}
	}
}

func TestAGenreNeedsLittleToGenerate(t *testing.T) {
	g := *pencil.Kurodoko
	g.Maker = &grid.Maker{Spare: g.Clues, Draft: func(d *grid.Draft) {
		d.Fill(nil)
		d.Tell(g.Clues[0], d.Cells()...)
	}}
	b := generate(t, &g, recipe(1, 7, 5))
	count, err := g.Puzzle().Count(t.Context(), b, cluesat.Options{Engine: cluesat.Native})
	if err != nil || count.Int64() != 1 || b.Width != 7 || b.Height != 5 || len(b.Clues()) > 12 {
		t.Errorf("there are %v answers (%v) to\n%v", count, err, b)
	}
}

func TestWhatCannotBeGeneratedIsRefused(t *testing.T) {
	for _, c := range []struct {
		genre  *grid.Genre
		recipe cluesat.Recipe
		want   string
	}{
		{pencil.Akari, recipe(1, 10, 2), "must be from 4 to"},
		{pencil.KenKen, recipe(1, 5, 6), "one number"},
		{pencil.Binairo, recipe(1, 7, 7), "even number"},
		{pencil.Akari, recipe(1, 0, 0, "difficulty=fiendish"), "none of beginner"},
		{pencil.StarBattle, recipe(1, 0, 0, "stars=two"), "--stars should be a number"},
		{pencil.StarBattle, recipe(1, 6, 6, "stars=2"), "size of 9 or more"},
		{pencil.KenKen, recipe(1, 3, 3, "difficulty=expert"), "no expert 3x3 kenken"},
	} {
		_, err := c.genre.Puzzle().Make(t.Context(), c.recipe)
		if !errors.Is(err, cluesat.ErrUsage) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want a refusal with %q", c.genre.Name, err, c.want)
		}
	}
}

func TestGeneratingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, g := range pencil.Genres() {
		if _, err := g.Puzzle().Make(ctx, recipe(1, 0, 0)); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", g.Name, err)
		}
	}
}
