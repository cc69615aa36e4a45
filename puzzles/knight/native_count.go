package knight

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/big"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/knight/internal/frontier"
	"github.com/cluesat/cluesat/sat"
)

// maxCountBytes is the memory that counting may take.
const maxCountBytes = 2 << 30

func total(ctx context.Context, in Instance, w cluesat.Work) (*big.Int, error) {
	if !hasTour(in) || in.area() == 1 {
		return nil, errors.ErrUnsupported // the list is at hand
	}
	t := frontier.Tours{Board: in.board(), Closed: in.Closed, Progress: w.Progress.Set}
	if in.Start != nil {
		t.Start = new(point(*in.Start))
	}
	if !w.Share.Whole() {
		confine(&t, in, w.Share)
	}
	ceiling := budget.Ceiling(maxCountBytes)
	count, err := frontier.Count(ctx, t, ceiling)
	switch {
	case errors.Is(err, frontier.ErrTooLarge):
		return nil, fmt.Errorf("%w: counting the tours of %dx%d would take more than %d MiB",
			sat.ErrMemory, in.Width, in.Height, ceiling>>20)
	case err == nil && !in.Closed && in.Start == nil:
		count.Lsh(count, 1) // each path is a tour from either end
	}
	return count, err
}

// shareIsEmpty spares a narrow board a search that would never end. Its tours
// have so few ways through the corner that many shares get none.
func shareIsEmpty(ctx context.Context, in Instance, w cluesat.Work) bool {
	const narrow = 4
	if w.Share.Whole() || min(in.Width, in.Height) > narrow {
		return false
	}
	count, err := total(ctx, in, cluesat.Work{Share: w.Share})
	return err == nil && count.Sign() == 0
}

// confine keeps just the tours of a share.
func confine(t *frontier.Tours, in Instance, share cluesat.Share) {
	links, _ := pivotLinks(in)
	for _, l := range links {
		t.Opening = append(t.Opening, point(l[0]))
	}
	t.Opening = slices.Compact(t.Opening)
	t.Wanted = func(moves []frontier.Move) bool {
		has := func(a, b image.Point) bool { return slices.Contains(moves, frontier.Move{a, b}) }
		values := make([]int, len(links))
		for i, l := range links {
			if has(point(l[0]), point(l[1])) || has(point(l[1]), point(l[0])) {
				values[i] = 1
			}
		}
		return share.Has(values...)
	}
}
