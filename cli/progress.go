package cli

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/cluesat/cluesat"
)

// progress is how far a command has come.
type progress struct {
	puzzles     atomic.Int64 // that are finished
	done, total atomic.Int64 // bytes of input, or instances to make
	current     atomic.Pointer[cluesat.Progress]
}

func (p *progress) status(elapsed time.Duration) string {
	count, unit := p.puzzles.Load(), "puzzles"
	done, total := p.done.Load(), p.total.Load()
	if current := p.current.Load(); count == 0 && current != nil {
		done, total = current.Done.Load(), current.Total.Load()
		switch {
		case total > 0:
			count, unit = done, "steps"
		case current.Answers.Load() > 1 || current.Conflicts() == 0:
			count, unit = current.Answers.Load(), "answers"
		default:
			count, unit = current.Conflicts(), "conflicts"
		}
	}
	line := fmt.Sprintf("%v: %d %s, %.0f/s", elapsed.Round(time.Second), count, unit, float64(count)/elapsed.Seconds())
	if 0 < done && done < total {
		left := time.Duration(min(float64(elapsed)*float64(total-done)/float64(done), 1e18))
		line += fmt.Sprintf(", %d%%, about %v left", 100*done/total, left.Round(time.Second))
	}
	return line
}
