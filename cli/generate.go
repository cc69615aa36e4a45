package cli

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/cluesat/cluesat"
)

func (s *session) generate(ctx context.Context) error {
	recipe, err := s.recipe()
	if err != nil {
		return err
	}
	if !s.set.Changed("seed") {
		s.seed = rand.Uint64()
	}
	s.progress.total.Store(int64(s.number))
	return s.runSteps(ctx, func(yield func(step) bool) {
		for i := 0; i < s.number && yield(step{run: s.maker(recipe, i), last: i == s.number-1, vital: true}); {
			i++
		}
	})
}

func (s *session) recipe() (r cluesat.Recipe, err error) {
	if s.wantsPicture() && s.number > 1 {
		return r, cluesat.Usagef("a picture holds just one puzzle, so --number must be 1")
	}
	if s.set.Changed("size") {
		size := strings.NewReplacer("X", "x", "*", "x", "×", "x").Replace(s.size)
		if !strings.Contains(size, "x") {
			size += "x" + size
		}
		var ok bool
		if r.Width, r.Height, ok = parsePair(size, "x"); !ok {
			return r, cluesat.Usagef("--size %s should be a number above 0, or two as in 8x10", s.size)
		}
	}
	r.Flags, _ = s.givenOwnFlags()
	return r, s.vetFormat()
}

// maker gives each instance chance of its own, so the order of the work does not matter.
func (s *session) maker(recipe cluesat.Recipe, index int) func(context.Context, io.Writer, func(string)) error {
	return func(ctx context.Context, w io.Writer, tell func(string)) error {
		defer s.progress.done.Add(1)
		seeds := rand.NewPCG(s.seed, uint64(index))
		recipe.Rand = rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64()))
		recipe.Note = func(note string) { tell(note + "\n") }
		instance, err := s.kind.Make(ctx, recipe)
		switch {
		case err != nil:
		case s.wantsPicture():
			err = s.writePicture(w, instance.Draw(nil))
		case s.format == "line":
			_, err = fmt.Fprintln(w, instance.Line(nil))
		case s.number > 1:
			_, err = fmt.Fprintf(w, "# %s %d\n%s\n", s.kind.About().Name, index+1, strings.TrimSuffix(instance.String(), "\n"))
		default:
			_, err = fmt.Fprintln(w, strings.TrimSuffix(instance.String(), "\n"))
		}
		return err
	}
}
