package nonogram

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/learn"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// fewOpenCells is how many unknown cells plain backtracking deals with faster
// than the learning search can be set up.
const fewOpenCells = 40

// route spares a coloured puzzle the try on a formula, which has a layer for each
// colour and takes longer to build than the puzzle does to solve.
func route(c Clues) cluesat.Engine {
	if c.coloured() {
		return cluesat.Native
	}
	return cluesat.Auto
}

// native solves what it can line by line, and searches for the rest.
func native(ctx context.Context, c Clues, _ cluesat.Work) iter.Seq2[Picture, error] {
	return func(yield func(Picture, error) bool) {
		if cause(c) != "" {
			return
		}
		s := search{
			grid:      c.grid(),
			learnFrom: fewOpenCells + 1,
			found:     func(p Picture) bool { return yield(p, nil) },
		}
		s.explore(ctx)
		if err := cmp.Or(s.err, ctx.Err()); err != nil && !s.enough {
			yield(nil, err)
		}
	}
}

// A search backtracks over the cells of a grid.
type search struct {
	grid      *line.Grid
	learnFrom int // how many unknown cells call for the learning search
	found     func(Picture) bool
	enough    bool
	err       error
}

// explore finds every solution that agrees with the cells known so far.
func (s *search) explore(ctx context.Context) {
	g := s.grid
	if s.enough || s.err != nil || !g.Settle(ctx) {
		return
	}
	switch {
	case g.Unknown == 0:
		p := make(Picture, len(g.Cells))
		for cell, value := range g.Cells {
			p[cell] = value.Colour()
		}
		s.report(p)
	case g.Unknown >= s.learnFrom:
		s.err = learn.Search(ctx, g, func(p []uint8) bool { return s.report(slices.Clone(p)) })
	default:
		s.guess(ctx, slices.IndexFunc(g.Cells, func(c line.Cell) bool { return !c.Known() }))
	}
}

// guess tries each colour in a cell, and the background last.
func (s *search) guess(ctx context.Context, cell int) {
	for colour := s.grid.Colours; colour >= 0; colour-- {
		if s.grid.Cells[cell].Allows(uint8(colour)) {
			s.grid.Suppose(func() {
				s.grid.Set(cell, line.Only(uint8(colour)))
				s.explore(ctx)
			})
		}
	}
}

// report hands over a solution, and tells whether more are wanted.
func (s *search) report(p Picture) bool {
	s.enough = !s.found(p)
	return !s.enough
}
