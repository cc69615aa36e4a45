package driver

import (
	"context"
	"math/big"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// Work tells a native solver what is wanted of it.
type Work struct {
	Share    Share
	Limit    int // how many answers will be taken at most, or 0 for all
	Jobs     int // how many cores it may use
	Progress *Progress
}

// Sum adds up the counts of independent pieces, numbered from 0, on all the
// work's cores, and reports the progress.
func (w Work) Sum(ctx context.Context, pieces int, count func(ctx context.Context, piece int) (*big.Int, error)) (*big.Int, error) {
	var (
		mu          sync.Mutex
		total, done = new(big.Int), 0
		next        atomic.Int64
	)
	group, ctx := errgroup.WithContext(ctx)
	ctx = budget.Punctual(ctx)
	for range max(w.Jobs, 1) {
		group.Go(func() (err error) {
			defer Contain(&err)
			for piece := int(next.Add(1) - 1); piece < pieces; piece = int(next.Add(1) - 1) {
				if err := ctx.Err(); err != nil {
					return err
				}
				n, err := count(ctx, piece)
				if err != nil {
					return err
				}
				mu.Lock()
				total.Add(total, n)
				done++
				w.Progress.Set(done, pieces)
				mu.Unlock()
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return total, nil
}

// Progress lets one goroutine watch the work of others.
type Progress struct {
	Answers     atomic.Int64
	Done, Total atomic.Int64 // steps of like size, where the total is known

	meter atomic.Pointer[gophersat.Meter]
}

// Conflicts returns how many conflicts gophersat's latest search has had.
func (p *Progress) Conflicts() int64 {
	if meter := p.meter.Load(); meter != nil {
		return meter.Conflicts.Load()
	}
	return 0
}

// Set records that done of total steps are finished. It accepts a nil p.
func (p *Progress) Set(done, total int) {
	if p != nil {
		p.Total.Store(int64(total))
		p.Done.Store(int64(done))
	}
}
