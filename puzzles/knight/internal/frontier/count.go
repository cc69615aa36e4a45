// Package frontier counts knight's tours by dynamic programming.
//
// The squares are finished one by one, by choosing their moves. The moves so far
// form disjoint paths, and all that matters for the rest is how those paths meet
// the frontier: the unfinished squares next to finished ones. Choices that meet
// it in the same way are counted together, as in Knuth's Simpath.
//
// Squares are counted from 0.
package frontier

import (
	"context"
	"errors"
	"image"
	"math/big"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
)

// ErrTooLarge says that a count does not fit in the memory allowed.
var ErrTooLarge = errors.New("too many partial tours to keep")

// maxShortSide rules out, before any work, boards that no order makes narrow enough.
const maxShortSide = 7

// Tours describes what to count, on a board of more than one square.
type Tours struct {
	Board image.Point
	// Start, if set, must be an end of an open tour.
	Start  *image.Point
	Closed bool

	// Wanted, if set, picks tours by their moves at the Opening squares, which
	// are a few in the corner at 0, 0.
	Opening []image.Point
	Wanted  func(moves []Move) bool

	// Progress, if set, is told how many squares are finished.
	Progress func(done, total int)
}

// A Move joins two squares, in either direction.
type Move [2]image.Point

// Count returns the number of tours, a tour and its reverse being one, with
// tables of at most maxBytes together. It mostly knows before it starts if
// those will not do.
func Count(ctx context.Context, t Tours, maxBytes int) (*big.Int, error) {
	if min(t.Board.X, t.Board.Y) > maxShortSide {
		return nil, ErrTooLarge
	}
	order, peak := narrowOrder(ctx, t)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	steps, fits := plan(t, order)
	if !fits || t.guessBytes(peak) > float64(maxBytes) {
		return nil, ErrTooLarge
	}
	c := counter{now: new(table), next: new(table), maxBytes: maxBytes}
	c.now.reset(margin, 1)
	if err := c.open(ctx, t, steps[:len(t.Opening)], state{}, nil); err != nil {
		return nil, err
	}
	for i := len(t.Opening); i < len(steps); i++ {
		if err := c.advance(ctx, &steps[i]); err != nil {
			return nil, err
		}
		if t.Progress != nil {
			t.Progress(i+1, len(steps))
		}
	}
	return c.now.total(), nil
}

// guessBytes turns the guess at the most states into one at the memory needed.
func (t Tours) guessBytes(states float64) float64 {
	const bytesPerState = 9 * 8 * (keyWords + 1) // two tables with room to spare, and the guess may be low
	if !t.Closed {
		// A long board has room behind the frontier for both ends, wherever the paths lead.
		length := float64(max(t.Board.X, t.Board.Y)) / float64(min(t.Board.X, t.Board.Y))
		states *= min(length*length, 4)
		if t.Start == nil {
			states *= 2 // two ends to place, not one
		}
	}
	return states * bytesPerState
}

// margin makes even the smallest table hold one state's successors beyond being crowded.
const margin = 256

type counter struct {
	now, next *table
	maxBytes  int
}

// open counts the wanted ways to take the first steps. It merges no states on
// the way, so that it still knows their moves.
func (c *counter) open(ctx context.Context, t Tours, steps []step, from state, moves []Move) error {
	if len(steps) == 0 {
		if t.Wanted == nil || t.Wanted(moves) {
			c.now.add(&from, []uint64{1})
		}
		return c.makeRoom(ctx, c.now)
	}
	for _, to := range steps[0].successors(nil, from) {
		longer := slices.Clip(moves)
		for i, n := range steps[0].neighbours {
			if to.moves>>i&1 == 1 {
				longer = append(longer, Move{steps[0].square, n.square})
			}
		}
		if err := c.open(ctx, t, steps[1:], to.state, longer); err != nil {
			return err
		}
	}
	return nil
}

// advance takes one step from every state.
func (c *counter) advance(ctx context.Context, s *step) error {
	if err := c.reset(c.next, 2*c.now.used+margin, c.now.wordsForSums()); err != nil {
		return err
	}
	var list []successor
	meter := budget.Until(ctx)
	for from, count := range c.now.all() {
		if !meter.Spend(1) {
			return ctx.Err()
		}
		list = s.successors(list[:0], from)
		for i := range list {
			c.next.add(&list[i].state, count)
		}
		if err := c.makeRoom(ctx, c.next); err != nil {
			return err
		}
	}
	c.now, c.next = c.next, c.now
	return nil
}

// reset is t.reset within the memory allowed.
func (c *counter) reset(t *table, size, countWords int) error {
	if 2*8*size*(keyWords+countWords) > c.maxBytes {
		return ErrTooLarge
	}
	t.reset(size, countWords)
	return nil
}

// makeRoom doubles a crowded table.
func (c *counter) makeRoom(ctx context.Context, t *table) error {
	if !t.crowded() {
		return nil
	}
	var roomy table
	if err := c.reset(&roomy, 2*t.size, t.countWords()); err != nil {
		return err
	}
	meter := budget.Until(ctx)
	for s, count := range t.all() {
		if !meter.Spend(1) {
			return ctx.Err()
		}
		roomy.add(&s, count)
	}
	*t = roomy
	return nil
}
