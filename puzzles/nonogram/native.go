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

// native solves what it can line by line, and searches for the rest.
func native(ctx context.Context, c Clues, _ cluesat.Work) iter.Seq2[Picture, error] {
	return func(yield func(Picture, error) bool) {
		if cause(c) != "" {
			return
		}
		s := search{
			grid:      line.NewGrid(c.Rows, c.Columns),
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
	if s.enough || s.err != nil || !s.grid.Settle(ctx) {
		return
	}
	cells := s.grid.Cells
	switch unknown := len(cells) - s.grid.Known(); {
	case unknown == 0:
		p := make(Picture, len(cells))
		for cell, value := range cells {
			p[cell] = value == line.Filled
		}
		s.report(p)
	case unknown >= s.learnFrom:
		s.err = learn.Search(ctx, s.grid, func(filled []bool) bool { return s.report(slices.Clone(filled)) })
	default:
		cell, known := slices.Index(cells, line.Unknown), s.grid.Known()
		for _, value := range []line.Cell{line.Filled, line.Empty} {
			s.grid.Set(cell, value)
			s.explore(ctx)
			s.grid.Undo(known)
		}
	}
}

// report hands over a solution, and tells whether more are wanted.
func (s *search) report(p Picture) bool {
	s.enough = !s.found(p)
	return !s.enough
}
