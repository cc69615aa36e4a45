package nonogram

import (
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
func native(ctx context.Context, c Clues, w cluesat.Work) iter.Seq2[Picture, error] {
	return func(yield func(Picture, error) bool) {
		if cause(c) != "" {
			return
		}
		s := search{
			grid:      line.NewGrid(c.Rows, c.Columns),
			share:     w.Share,
			learnFrom: fewOpenCells + 1,
			found:     func(p Picture) bool { return yield(p, nil) },
		}
		if !w.Share.Whole() {
			s.pivots = pivotCells(c)
		}
		if s.explore(ctx); !s.enough && ctx.Err() != nil {
			yield(nil, ctx.Err())
		}
	}
}

// A search backtracks over the cells of a grid.
type search struct {
	grid      *line.Grid
	share     cluesat.Share
	pivots    []int // the cells that decide the share, which are tried first
	learnFrom int   // how many unknown cells call for the learning search
	found     func(Picture) bool
	enough    bool
}

// explore finds every solution that agrees with the cells known so far.
func (s *search) explore(ctx context.Context) {
	if s.enough || !s.grid.Settle(ctx) {
		return
	}
	cells, sum := s.grid.Cells, 0
	for i, cell := range s.pivots {
		if cells[cell] == line.Unknown {
			s.tryBoth(ctx, cell)
			return
		}
		sum = s.share.Step(sum, i, bit(cells[cell] == line.Filled))
	}
	switch unknown := len(cells) - s.grid.Known(); {
	case !s.share.Owns(sum):
	case unknown == 0:
		p := make(Picture, len(cells))
		for cell, value := range cells {
			p[cell] = value == line.Filled
		}
		s.report(p)
	case unknown >= s.learnFrom:
		learn.Search(ctx, s.grid, func(filled []bool) bool { return s.report(slices.Clone(filled)) })
	default:
		s.tryBoth(ctx, slices.Index(cells, line.Unknown))
	}
}

func (s *search) tryBoth(ctx context.Context, cell int) {
	known := s.grid.Known()
	for _, value := range []line.Cell{line.Filled, line.Empty} {
		s.grid.Set(cell, value)
		s.explore(ctx)
		s.grid.Undo(known)
	}
}

// report hands over a solution, and tells whether more are wanted.
func (s *search) report(p Picture) bool {
	s.enough = !s.found(p)
	return !s.enough
}
