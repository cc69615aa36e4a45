package driver

import (
	"cmp"
	"context"
	"math"
	"math/big"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/bdd"
)

// maxBDDBytes is the memory ceiling of the engine BDD.
const maxBDDBytes = 768 << 20

func (j *Job) countBDD(ctx context.Context) (*big.Int, error) {
	maxBytes := budget.Ceiling(min(cmp.Or(j.allowance.bytes, maxBDDBytes), maxBDDBytes))
	built, err := j.build(ctx, encode.Settings{Complete: true}, j.Share)
	if err != nil {
		return nil, err
	}
	if len(built.Objectives) > 0 {
		whole := encode.Built{Formula: built.Clone()}
		if !j.Share.Whole() {
			if whole, err = j.build(ctx, encode.Settings{Complete: true}, Share{}); err != nil {
				return nil, err
			}
		}
		var optimum []int
		for _, objective := range whole.Objectives {
			least, err := leastByCounting(ctx, whole.Formula, objective, maxBytes)
			if err != nil {
				return nil, err
			}
			optimum = append(optimum, least)
			whole.AddLinear(objective, math.MinInt, least)
			built.AddLinear(objective, math.MinInt, least)
		}
		*j.optimum = optimum
	}
	j.Stats.measure(built.Formula)
	return bdd.Count(ctx, built.Formula, maxBytes)
}

// leastByCounting returns the lowest bound on an objective that leaves f a
// model, if any bound does.
func leastByCounting(ctx context.Context, f *sat.Formula, objective sat.Sum, maxBytes int) (int, error) {
	least, most := objective.Range()
	// The floor comes first: it folds away the whole sum, and a well-stated one is reached.
	for middle := least; least < most; middle = least + (most-least)/2 {
		bounded := f.Clone()
		bounded.AddLinear(objective, math.MinInt, middle)
		count, err := bdd.Count(ctx, bounded, maxBytes)
		switch {
		case err != nil:
			return 0, err
		case count.Sign() > 0:
			most = middle
		default:
			least = middle + 1
		}
	}
	return least, nil
}
