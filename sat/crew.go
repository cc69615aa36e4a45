package sat

import (
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// A crew is a fixed number of goroutines that take work only when idle.
type crew struct {
	group *errgroup.Group
	size  int
	idle  atomic.Int64
}

func newCrew(group *errgroup.Group, size int) *crew {
	c := &crew{group: group, size: max(size, 1)}
	c.idle.Store(int64(c.size))
	return c
}

func (c *crew) isShared() bool { return c != nil && c.size > 1 }

func (c *crew) hasIdle() bool { return c != nil && c.idle.Load() > 0 }

// offer reports whether an idle goroutine has taken the work.
func (c *crew) offer(work func() error) bool {
	if c == nil {
		return false
	}
	if c.idle.Add(-1) < 0 {
		c.idle.Add(1)
		return false
	}
	c.group.Go(func() error {
		defer c.idle.Add(1)
		return work()
	})
	return true
}
