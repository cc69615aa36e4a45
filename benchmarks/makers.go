package benchmarks

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/batch"
	"github.com/cluesat/cluesat/puzzles/quiz"
)

// A maker makes the instances of one task.
type maker func(context.Context, cluesat.Kind, *rand.Rand) ([]cluesat.Instance, error)

func (m maker) of(kind cluesat.Kind) func(context.Context, *rand.Rand) ([]cluesat.Instance, error) {
	return func(ctx context.Context, random *rand.Rand) ([]cluesat.Instance, error) { return m(ctx, kind, random) }
}

func (m maker) times(n int) maker {
	return func(ctx context.Context, kind cluesat.Kind, random *rand.Rand) (all []cluesat.Instance, err error) {
		for i := 0; i < n && err == nil; i++ {
			var more []cluesat.Instance
			more, err = m(ctx, kind, random)
			all = append(all, more...)
		}
		return all, err
	}
}

func just(in cluesat.Instance, err error) ([]cluesat.Instance, error) {
	return []cluesat.Instance{in}, err
}

// typed makes the one instance in text, where / stands for a line break.
func typed(text string) maker {
	return func(_ context.Context, kind cluesat.Kind, _ *rand.Rand) ([]cluesat.Instance, error) {
		return just(kind.Instance(strings.ReplaceAll(text, "/", "\n")))
	}
}

// generated asks the puzzle's generator for one instance. Flags come as name and value.
func generated(size int, flags ...string) maker { return many(1, size, flags...) }

func many(n, size int, flags ...string) maker { return oblong(n, size, size, flags...) }

func oblong(n, width, height int, flags ...string) maker {
	return func(ctx context.Context, kind cluesat.Kind, random *rand.Rand) ([]cluesat.Instance, error) {
		recipe := cluesat.Recipe{Width: width, Height: height, Flags: make(map[string]string)}
		for i := 0; i < len(flags); i += 2 {
			recipe.Flags[flags[i]] = flags[i+1]
		}
		sources := make([]*rand.Rand, n)
		for i := range sources {
			sources[i] = rand.New(rand.NewPCG(random.Uint64(), random.Uint64()))
		}
		return batch.Make(ctx, kind, recipe, sources)
	}
}

// spoiled makes an instance with no answer, by trying small changes on one that
// has. The fault must not be a plain one that the puzzle can name.
func spoiled[I, A any](p *cluesat.Puzzle[I, A], base maker, change func(I, *rand.Rand)) maker {
	return func(ctx context.Context, kind cluesat.Kind, random *rand.Rand) ([]cluesat.Instance, error) {
		sound, err := base(ctx, kind, random)
		for err == nil {
			var in I
			if in, err = p.ParseString(sound[0].String()); err != nil {
				break
			}
			change(in, random)
			if p.Cause != nil && p.Cause(in) != "" {
				continue
			}
			var solved bool
			if _, solved, err = p.Solve(ctx, in, cluesat.Options{Engine: cluesat.Native}); err == nil && !solved {
				return just(kind.Instance(p.Spell(in)))
			}
		}
		return nil, err
	}
}

// spoiledQuiz moves one score by two, which keeps its parity right.
func spoiledQuiz(base maker) maker {
	return spoiled(quiz.Puzzle, base, func(in quiz.Instance, random *rand.Rand) {
		if score := &in.Pupils[random.IntN(len(in.Pupils))].Score; *score >= 2 {
			*score -= 2
		}
	})
}

// closeNames makes two names that differ in just their last three letters, so
// that a toolkit can count what lies between by listing it.
func closeNames(length int) maker {
	return func(_ context.Context, kind cluesat.Kind, random *rand.Rand) ([]cluesat.Instance, error) {
		letters := func(n int) string {
			return string(each(make([]byte, n), func(byte) byte { return alphabet[random.IntN(len(alphabet))] }))
		}
		return just(kind.Instance(fmt.Sprintf("%d\n%[2]sk%[3]s\n%[2]sp%[4]s", length, letters(length-3), letters(2), letters(2))))
	}
}
