package sudoku

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/bands"
)

const (
	// fewSolutions are counted sooner than a puzzle, or a piece of one, is cut up.
	fewSolutions = 20_000

	// So many pieces keep the cores and their lanes evenly busy.
	mostPieces    = 1 << 13
	piecesPerTask = 1 << 8
)

// total counts the solutions of a grid up to 9×9 in pieces, and only one of
// those that differ just by swapping digits which no given has.
func total(ctx context.Context, in Instance, w cluesat.Work) (*big.Int, error) {
	if w.Share.Whole() && in.rules != nil {
		count, _, err := in.countUpTo(ctx, 0)
		return big.NewInt(int64(count)), err
	}
	if !w.Share.Whole() || len(in.Givens) > classicCells {
		return nil, errors.ErrUnsupported
	}
	count, _, err := in.countUpTo(ctx, fewSolutions)
	if err != nil || count < fewSolutions {
		return big.NewInt(int64(count)), err
	}
	absent := absentDigits(in.Givens)
	pieces := cutUp(ctx, placeInOrder(in.Givens, absent, 0))
	tasks := slices.Collect(slices.Chunk(pieces, piecesPerTask))
	sum, err := w.Sum(ctx, len(tasks), func(ctx context.Context, task int) (*big.Int, error) {
		count, err := countAll(ctx, tasks[task])
		return new(big.Int).SetUint64(count), err
	})
	if err != nil {
		return nil, err
	}
	return sum.Mul(sum, new(big.Int).MulRange(1, int64(len(absent)))), nil
}

func absentDigits(g Grid) (absent []uint8) {
	for digit := range eachDigit(g.shape().AllDigits()) {
		if !slices.Contains(g, digit) {
			absent = append(absent, digit)
		}
	}
	return absent
}

// placeInOrder returns each way to put the digits into the top row from left to
// right, in the columns from first on.
func placeInOrder(g Grid, digits []uint8, first int) (ways []Grid) {
	if len(digits) == 0 {
		return []Grid{g}
	}
	for column := first; column < g.Side(); column++ {
		if g[column] == 0 {
			ways = append(ways, placeInOrder(with(g, column, digits[0]), digits[1:], column+1)...)
		}
	}
	return ways
}

// cutUp splits grids for as long as a sample of the pieces has a large one, so that
// the cutting never costs much beside the counting.
func cutUp(ctx context.Context, pieces []Grid) []Grid {
	const growth, samples = 4, 4
	isLarge := func(g Grid) bool {
		count, _, _ := Instance{Givens: g}.countUpTo(ctx, fewSolutions) // the count proper meets any error again
		return count == fewSolutions
	}
	for wanted := 2 * growth * samples; ; wanted *= growth {
		pieces = split(pieces, wanted)
		var sample []Grid
		for run := range slices.Chunk(pieces, len(pieces)/samples+1) {
			sample = append(sample, run[0])
		}
		if wanted >= mostPieces || !slices.ContainsFunc(sample, isLarge) {
			return pieces
		}
	}
}

// split branches breadth first, into some number of grids that share out the same solutions.
func split(open []Grid, wanted int) (pieces []Grid) {
	for ; len(open) > 0 && len(open)+len(pieces) < wanted; open = open[1:] {
		b, _ := newBoard(open[0])
		cell, digits := b.narrowestCell()
		if cell < 0 {
			pieces = append(pieces, open[0])
		}
		for digit := range eachDigit(digits) {
			open = append(open, with(open[0], cell, digit))
		}
	}
	return append(pieces, open...)
}

func with(g Grid, cell int, digit uint8) Grid {
	g = slices.Clone(g)
	g[cell] = digit
	return g
}

// countAll adds up the solutions of grids of one size.
func countAll(ctx context.Context, grids []Grid) (count uint64, err error) {
	var batch bands.Batch
	for _, g := range grids {
		if len(g) == classicCells {
			batch.Puzzles = append(batch.Puzzles, bands.Grid(g))
		} else if err := searchClassic(ctx, g, func([]uint8) bool { count++; return true }); err != nil {
			return 0, err
		}
	}
	results := make([]bands.Result, len(batch.Puzzles))
	err = batch.Solve(ctx, results)
	for _, result := range results {
		count += result.Count
	}
	return count, err
}
