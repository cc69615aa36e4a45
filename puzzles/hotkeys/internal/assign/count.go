package assign

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat"
)

// A rowSet has a bit for each row.
type rowSet uint32

func (s rowSet) size() int { return bits.OnesCount32(uint32(s)) }

func setOf(rows []int) (s rowSet) {
	for _, row := range rows {
		s |= 1 << row
	}
	return s
}

const (
	maxBytes = 300 << 20 // for the sets of rows that Count tracks at once
	setBytes = 300
)

// A layer maps each set of rows to the number of ways to have used just those.
type layer map[rowSet]*big.Int

// Count returns the number of best matchings.
//
// It sweeps the columns, and counts the ways to each set of rows in use. Two
// things keep the sets few: a row is forgotten after its last column, and of rows
// that are interchangeable the lowest always goes first, on behalf of them all.
func (t *Ties) Count(ctx context.Context) (*big.Int, error) {
	order := t.sweepOrder()
	ahead := make([]rowSet, len(order)+1) // the rows that the columns from here on link to
	for i, column := range slices.Backward(order) {
		ahead[i] = ahead[i+1] | setOf(t.Columns.Links[column])
	}
	twins, needed := t.twins(), setOf(t.Rows.needed)
	maxSets := budget.Ceiling(maxBytes) / setBytes

	ways, factor, product := layer{0: big.NewInt(1)}, new(big.Int), new(big.Int)
	for i, column := range order {
		next := make(layer, len(ways))
		add := func(used rowSet, n *big.Int) {
			owed := needed & ahead[i] &^ used
			if owed&^ahead[i+1] != 0 || owed.size() >= len(order)-i {
				return
			}
			if sum := next[used&ahead[i+1]]; sum != nil {
				sum.Add(sum, n)
			} else {
				next[used&ahead[i+1]] = new(big.Int).Set(n)
			}
		}
		for used, n := range ways {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if len(next) > maxSets {
				return nil, fmt.Errorf("%w: counting these ties takes more than %d partial sums", sat.ErrMemory, maxSets)
			}
			if !t.Columns.Needed[column] {
				add(used, n)
			}
			for _, row := range t.Columns.Links[column] {
				switch free := twins[row] &^ used; {
				case free == 1<<row:
					add(used|free, n)
				case free&-free == 1<<row:
					add(used|1<<row, product.Mul(n, factor.SetInt64(int64(free.size()))))
				}
			}
		}
		ways = next
	}
	return ways[0], nil
}

// twins returns, for each row, those that are interchangeable with it, itself included.
func (t *Ties) twins() []rowSet {
	twins := make([]rowSet, len(t.Rows.Links))
	for row, links := range t.Rows.Links {
		for other := range twins {
			if t.Rows.Needed[row] == t.Rows.Needed[other] && slices.Equal(links, t.Rows.Links[other]) {
				twins[row] |= 1 << other
			}
		}
	}
	return twins
}

// sweepOrder returns the columns that have links, in an order that keeps few rows
// open at once. It always finishes the row that leaves the fewest open.
func (t *Ties) sweepOrder() (order []int) {
	swept := make([]bool, len(t.Columns.Links))
	var opened, finished rowSet
	for range t.Rows.Links {
		best, bestOpened := None, rowSet(0)
		for row, columns := range t.Rows.Links {
			then := opened | 1<<row
			for _, column := range columns {
				then |= setOf(t.Columns.Links[column])
			}
			if finished&(1<<row) == 0 && (best == None || then.size() < bestOpened.size()) {
				best, bestOpened = row, then
			}
		}
		opened, finished = bestOpened, finished|1<<best
		for _, column := range t.Rows.Links[best] {
			if !swept[column] {
				order, swept[column] = append(order, column), true
			}
		}
	}
	return order
}
