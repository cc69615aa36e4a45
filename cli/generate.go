package cli

import (
	"bytes"
	"context"
	"fmt"
	"hash/maphash"
	"io"
	"maps"
	"math/rand/v2"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/batch"
	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// A generation is one run of generate.
type generation struct {
	*invocation
	recipes []cluesat.Recipe // each for an equal part of the run
	booklet *draw.Booklet    // if the output is one

	// Grid puzzles are never given twice, so the hashes of their texts are kept.
	seen     map[uint64]bool
	hashSeed maphash.Seed
}

func (s *invocation) generate(ctx context.Context) (err error) {
	g := &generation{invocation: s, seen: make(map[uint64]bool), hashSeed: maphash.MakeSeed()}
	if g.recipes, err = s.recipes(); err != nil {
		return err
	}
	if s.format == "pdf" {
		if g.booklet, err = s.newBooklet(); err != nil {
			return err
		}
	}
	if !s.set.Changed("seed") {
		s.seed = rand.Uint64()
	}
	s.progress.total.Store(int64(s.number))
	if err := s.runSteps(ctx, g.steps); err != nil || g.booklet == nil {
		return err
	}
	return g.booklet.WritePDF(s.out)
}

// recipes returns a recipe for each difficulty that was asked for.
func (s *invocation) recipes() (recipes []cluesat.Recipe, err error) {
	var r cluesat.Recipe
	if s.holdsOnePuzzle() && s.number > 1 {
		return nil, cluesat.Usagef("a .%s file holds just one puzzle, so --number must be 1", s.format)
	}
	if s.set.Changed("size") {
		size := strings.NewReplacer("X", "x", "*", "x", "×", "x").Replace(s.size)
		if !strings.Contains(size, "x") {
			size += "x" + size
		}
		var ok bool
		if r.Width, r.Height, ok = parsePair(size, "x"); !ok {
			return nil, cluesat.Usagef("--size %s should be a number above 0, or two as in 8x10", s.size)
		}
	}
	r.Flags, _ = s.givenOwnFlags()
	for level := range strings.SplitSeq(r.Flags["difficulty"], ",") {
		if level != "" {
			r.Flags = maps.Clone(r.Flags)
			r.Flags["difficulty"] = strings.TrimSpace(level)
		}
		recipes = append(recipes, r)
	}
	return recipes, s.vetFormat()
}

func (g *generation) steps(yield func(step) bool) {
	together := 1
	if len(g.recipes) == 1 {
		together = batch.Together(g.kind, g.recipes[0])
	}
	for first := 0; first < g.number; first += together {
		var products []product
		count := min(together, g.number-first)
		run := func(ctx context.Context, _ io.Writer, tell func(string)) (err error) {
			products, err = g.produce(ctx, first, count, 0, tell)
			g.progress.done.Add(int64(count))
			g.progress.puzzles.Add(int64(count - 1))
			return err
		}
		then := func(ctx context.Context) error { return g.deliver(ctx, first, products) }
		if !yield(step{run: run, then: then, last: first+count == g.number, vital: true, bulky: together > 1}) {
			return
		}
	}
}

// A product is an instance, ready to be printed.
type product struct {
	hash  uint64
	text  []byte
	sheet draw.Sheet
}

// produce makes count instances. Each index and attempt has chance of its own, so
// the order of the work does not matter.
func (g *generation) produce(ctx context.Context, first, count, attempt int, tell func(string)) ([]product, error) {
	var sources []*rand.Rand
	for index := first; index < first+count; index++ {
		seeds := rand.NewPCG(g.seed, uint64(index)+uint64(attempt)<<48)
		sources = append(sources, rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64())))
	}
	recipe := g.recipes[first*len(g.recipes)/g.number]
	recipe.Note = func(note string) { tell(note + "\n") }
	instances, err := batch.Make(ctx, g.kind, recipe, sources)
	products := make([]product, len(instances))
	for i := 0; i < len(instances) && err == nil; i++ {
		var text bytes.Buffer
		t := &task{invocation: g.invocation, instance: instances[i], options: g.options, inBatch: g.number > 1, w: &text, tell: tell}
		t.options.InBulk = first+i >= driver.BulkAfter
		t.name = fmt.Sprintf("%s %d", g.kind.About().Name, first+i+1)
		spelled := t.instance.String()
		products[i].sheet, err = t.printMade(ctx, spelled)
		products[i].hash, products[i].text = maphash.String(g.hashSeed, spelled), text.Bytes()
	}
	return products, err
}

// deliver prints products in order, with a new one in place of any that came before.
func (g *generation) deliver(ctx context.Context, first int, products []product) error {
	const attempts = 200
	distinct := g.kind.Abilities().Play
	for i, p := range products {
		for attempt := 1; g.seen[p.hash]; attempt++ {
			if attempt > attempts {
				return cluesat.Usagef("only %d different puzzles were found; ask for fewer, or for larger ones", first+i)
			}
			again, err := g.produce(ctx, first+i, 1, attempt, func(string) {})
			if err != nil {
				return err
			}
			p = again[0]
		}
		if distinct {
			g.seen[p.hash] = true
		}
		_, err := g.out.Write(p.text)
		if g.booklet != nil {
			err = addSheet(g.booklet, p.sheet)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
