package queens

import (
	"context"
	"math"
	"math/big"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/budget"
)

// Few queens are counted by patterns, on the turned board. A pattern says how far
// below the first queen each of the others stands, and in which half. It has as
// many placements wherever its first row is, so they are counted once.

// A post is one queen's part of a pattern.
type post struct {
	row  int
	side side
}

// patternSteps estimates the nanoseconds that countByPatterns takes.
func (in Instance) patternSteps() float64 {
	const perPattern, perPlacement = 200, 2
	patterns := math.Exp2(float64(in.Queens))
	for i := 1; i < in.Queens && !math.IsInf(patterns, 1); i++ {
		patterns *= float64(in.short()-i) / float64(i)
	}
	return patterns * (perPattern + perPlacement*math.Pow(float64(in.long())/2, float64(in.Queens-1)))
}

func countByPatterns(ctx context.Context, in Instance, w cluesat.Work) (*big.Int, error) {
	return w.Sum(ctx, in.short(), func(ctx context.Context, lastRow int) (*big.Int, error) {
		c := patternCounter{Instance: in, share: w.Share, meter: budget.Until(ctx), lastRow: lastRow}
		c.extend(make([]post, 0, in.Queens), 0, 0)
		return &c.total, c.meter.Err()
	})
}

// A patternCounter counts the patterns that end in one row.
type patternCounter struct {
	Instance
	share   cluesat.Share
	meter   *budget.Meter
	lastRow int

	attacks [][]uint8 // on each column of each post's row, from the queens placed so far
	free    []int     // how many columns of each post's half have no attack
	total   big.Int
}

// extend gives the next queen each row from first to last, and the others theirs after it.
func (c *patternCounter) extend(pattern []post, first, last int) {
	switch missing := c.Queens - len(pattern); missing {
	case 0:
		c.count(pattern)
		return
	case 1:
		first = max(first, c.lastRow)
	}
	for row := first; row <= last && c.meter.Spend(1); row++ {
		for _, half := range [...]side{west, east} {
			c.extend(append(pattern, post{row, half}), row+1, c.lastRow)
		}
	}
}

func (c *patternCounter) count(pattern []post) {
	heights := c.heightsInShare(pattern)
	if heights == 0 {
		return
	}
	if c.attacks == nil {
		for range pattern {
			c.attacks, c.free = append(c.attacks, make([]uint8, c.long())), append(c.free, 0)
		}
	}
	for i, p := range pattern {
		from, to := c.columnsOf(p.side)
		c.free[i] = to - from
	}
	var product big.Int
	c.total.Add(&c.total, product.Mul(big.NewInt(c.placements(pattern, 0)), big.NewInt(heights)))
}

// heightsInShare returns at how many heights the pattern belongs to the share. No
// pivot sees the rows far from both edges, so one height there stands for the rest.
func (c *patternCounter) heightsInShare(pattern []post) (count int64) {
	heights := c.short() - c.lastRow
	if c.share.Whole() {
		return int64(heights)
	}
	for top := 0; top < heights; {
		alike := 1
		if top > maxPivots {
			alike = max(heights-maxPivots-1-top, 1)
		}
		sideOf := func(row int) side {
			if i := slices.IndexFunc(pattern, func(p post) bool { return top+p.row == row }); i >= 0 {
				return pattern[i].side
			}
			return neither
		}
		if c.inShare(c.share, sideOf) {
			count += int64(alike)
		}
		top += alike
	}
	return count
}

// placements counts the ways to give columns to the queens from the ith on.
func (c *patternCounter) placements(pattern []post, i int) (count int64) {
	last := len(pattern) - 1
	if i == last {
		return int64(c.free[last])
	}
	from, to := c.columnsOf(pattern[i].side)
	if !c.meter.Spend(1) {
		return 0
	}
	for column := from; column < to; column++ {
		switch {
		case c.attacks[i][column] > 0:
		case i == last-1:
			count += int64(c.free[last] - c.newlyAttacked(pattern, i, column, last))
		default:
			c.attackBelow(pattern, i, column, 1)
			count += c.placements(pattern, i+1)
			c.attackBelow(pattern, i, column, -1)
		}
	}
	return count
}

// newlyAttacked returns how many free columns queen i, in that column, takes from queen j.
func (c *patternCounter) newlyAttacked(pattern []post, i, column, j int) (count int) {
	from, to := c.columnsOf(pattern[j].side)
	gap := pattern[j].row - pattern[i].row
	for target := column - gap; target <= column+gap; target += gap {
		if from <= target && target < to && c.attacks[j][target] == 0 {
			count++
		}
	}
	return count
}

// attackBelow adds the attacks of queen i on the later rows, or with a change of -1 lifts them.
func (c *patternCounter) attackBelow(pattern []post, i, column, change int) {
	for j := i + 1; j < len(pattern); j++ {
		c.free[j] -= c.newlyAttacked(pattern, i, column, j)
		gap := pattern[j].row - pattern[i].row
		for target := column - gap; target <= column+gap; target += gap {
			if 0 <= target && target < c.long() {
				c.attacks[j][target] += uint8(change)
			}
		}
		c.free[j] += c.newlyAttacked(pattern, i, column, j)
	}
}
