package queens

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/queens/internal/halves"
	"github.com/cluesat/cluesat/sat"
)

const (
	// maxCountBytes is the memory that counting may take on each core.
	maxCountBytes = 2 << 30
	// reachableSteps is a few minutes of counting on one core.
	reachableSteps = 3e11
	// reachablePlacements takes as long to count one by one.
	reachablePlacements = 3e9
)

func (in Instance) halves() halves.Board {
	return halves.Board{Columns: in.long(), Rows: in.short(), Queens: in.Queens}
}

func total(ctx context.Context, in Instance, w cluesat.Work) (*big.Int, error) {
	switch {
	case in.Queens > in.short():
		return new(big.Int), nil
	case in.Queens <= 2 && w.Share.Whole():
		return countFew(in), nil
	}
	e, ceiling := in.halves().Estimate(), budget.Ceiling(maxCountBytes)
	fits := e.Bytes <= float64(ceiling)
	switch steps := in.patternSteps(); {
	case in.Queens <= 2, !fits && steps < reachableSteps, fits && (steps < e.Steps || in.short() > halves.MaxRows):
		return countByPatterns(ctx, in, w)
	case !fits:
		return nil, fmt.Errorf("%w: counting %d queens on %dx%d would take more than %d MiB",
			sat.ErrMemory, in.Queens, in.Width, in.Height, ceiling>>20)
	}
	wanted := func(s halves.Split) bool {
		return in.inShare(w.Share, func(row int) side { return west*side(s.West>>row&1) + east*side(s.East>>row&1) })
	}
	return halves.Count(ctx, in.halves(), halves.Options{
		Workers:  min(w.Jobs, budget.Ceiling(math.MaxInt)/max(int(e.Bytes), 1)),
		Wanted:   wanted,
		Progress: w.Progress.Set,
	})
}

// countFew counts one queen or two. Of the pairs of squares in different rows
// and columns, those at opposite corners of a square share a diagonal.
func countFew(in Instance) *big.Int {
	x, y := int64(in.Width), int64(in.Height)
	if in.Queens == 1 {
		return big.NewInt(x * y)
	}
	var diagonal int64
	for d := int64(1); d < min(x, y); d++ {
		diagonal += 2 * (x - d) * (y - d)
	}
	pairs := new(big.Int).Mul(big.NewInt(x*(x-1)/2), big.NewInt(y*(y-1)))
	return pairs.Sub(pairs, big.NewInt(diagonal))
}

func tooMany(in Instance) bool {
	if in.Queens > in.short() {
		return false
	}
	e := in.halves().Estimate()
	return e.Placements > reachablePlacements && (in.short() > halves.MaxRows || e.Steps > reachableSteps) || e.Bytes > maxCountBytes
}
