package cli

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/batch"
)

func (s *invocation) generate(ctx context.Context) error {
	recipe, err := s.recipe()
	if err != nil {
		return err
	}
	if !s.set.Changed("seed") {
		s.seed = rand.Uint64()
	}
	s.progress.total.Store(int64(s.number))
	return s.runSteps(ctx, func(yield func(step) bool) {
		together := batch.Together(s.kind, recipe)
		for first, end := 0, 0; first < s.number; first = end {
			end = first + min(together, s.number-first)
			if !yield(step{run: s.maker(recipe, first, end), last: end == s.number, vital: true, bulky: together > 1}) {
				return
			}
		}
	})
}

func (s *invocation) recipe() (r cluesat.Recipe, err error) {
	if s.wantsPicture() && s.number > 1 {
		return r, cluesat.Usagef("a picture holds just one puzzle, so --number must be 1")
	}
	if s.wantsOwnFormat() && s.number > 1 {
		return r, cluesat.Usagef("a .%s file holds just one puzzle, so --number must be 1", s.format)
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

// maker makes the instances from first up to end. It gives each chance of its
// own, so the order of the work does not matter.
func (s *invocation) maker(recipe cluesat.Recipe, first, end int) func(context.Context, io.Writer, func(string)) error {
	return func(ctx context.Context, w io.Writer, tell func(string)) error {
		defer s.progress.done.Add(int64(end - first))
		defer s.progress.puzzles.Add(int64(end - first - 1))
		var sources []*rand.Rand
		for index := first; index < end; index++ {
			seeds := rand.NewPCG(s.seed, uint64(index))
			sources = append(sources, rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64())))
		}
		recipe.Note = func(note string) { tell(note + "\n") }
		instances, err := batch.Make(ctx, s.kind, recipe, sources)
		for i := 0; i < len(instances) && err == nil; i++ {
			err = s.printMade(w, instances[i], first+i)
		}
		return err
	}
}

func (s *invocation) printMade(w io.Writer, instance cluesat.Instance, index int) (err error) {
	switch {
	case s.wantsPicture():
		err = s.writePicture(w, instance.Draw(nil))
	case s.wantsOwnFormat():
		err = instance.Save(w, "."+s.format)
	case s.format == "line":
		_, err = fmt.Fprintln(w, instance.Line(nil))
	case s.number > 1:
		_, err = fmt.Fprintf(w, "# %s %d\n%s\n", s.kind.About().Name, index+1, strings.TrimSuffix(instance.String(), "\n"))
	default:
		_, err = fmt.Fprintln(w, strings.TrimSuffix(instance.String(), "\n"))
	}
	return err
}
