package bdd

import (
	"errors"
	"maps"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
)

// solve returns the product with its hidden variables quantified away.
func (p *product) solve() (node, error) {
	if err := p.eliminateCheap(); err != nil {
		return never, err
	}
	return p.sweep()
}

// conjoin pairs factors off, for one long chain would rebuild its result at each link.
func (p *product) conjoin(bucket []int32) node {
	switch len(bucket) {
	case 0:
		return always
	case 1:
		return p.factors[bucket[0]].node
	}
	half := len(bucket) / 2
	return p.apply(and, p.conjoin(bucket[:half]), p.conjoin(bucket[half:]))
}

// eliminateCheap is bucket elimination: it replaces the factors that hold a hidden
// variable by one that does not, starting with the variables that have fewest
// neighbours. This turns the clauses of an encoding back into their constraint.
// Where it gets costly, it is better done by sweep, with more of the formula known.
func (p *product) eliminateCheap() error {
	const widest, patience = 1 << 10, 8
	b := make(buckets, len(p.hidden))
	for level, isHidden := range p.hidden {
		if isHidden {
			b[level] = []int32{}
		}
	}
	for i, f := range p.factors {
		b.file(i, f)
	}
	failures := 0
	for width := 4; width <= widest; width *= 2 {
		for level := len(b) - 1; level >= 0 && failures < patience; level-- {
			if err := p.eliminate(b, int32(level), width); errors.Is(err, budget.ErrSpent) {
				failures++
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}

// buckets list the factors of each level that is yet to be tried, and are nil
// for the other levels.
type buckets [][]int32

func (b buckets) file(i int, f factor) {
	for _, level := range f.levels {
		if b[level] != nil && f.node != always {
			b[level] = append(b[level], int32(i))
		}
	}
}

// eliminate tries to quantify one level, unless it has more than width neighbours.
func (p *product) eliminate(b buckets, level int32, width int) error {
	b[level] = slices.DeleteFunc(b[level], func(i int32) bool { return p.factors[i].node == always })
	bucket := b[level]
	if !p.spend(1+len(bucket)) || len(bucket) == 0 {
		return p.err
	}
	neighbours := make(map[int32]bool)
	for _, i := range bucket {
		for _, other := range p.factors[i].levels {
			neighbours[other] = true
			if len(neighbours) > width {
				return nil
			}
		}
	}
	delete(neighbours, level)
	b[level] = nil
	p.bound.choose(level)
	half := len(bucket) / 2
	n, err := p.compute(p.steps, func() node {
		return p.exists(&p.bound, p.conjoin(bucket[:half]), p.conjoin(bucket[half:]))
	})
	if err != nil {
		return err
	}
	p.drop(bucket)
	merged := factor{n, slices.Sorted(maps.Keys(neighbours))}
	b.file(len(p.factors), merged)
	p.factors = append(p.factors, merged)
	return nil
}

func (p *product) drop(bucket []int32) {
	for _, i := range bucket {
		p.factors[i] = factor{node: always}
	}
}

// sweep conjoins the factors from the bottom level up, so that each step rebuilds
// only the top of the result, and quantifies a hidden variable as soon as all of
// its factors are in.
func (p *product) sweep() (node, error) {
	starting := make([][]int32, len(p.hidden)) // factors, by their top level
	lastUse := slices.Repeat([]int32{-1}, len(p.hidden))
	for i, f := range p.factors {
		if f.node == never {
			return never, nil
		}
		if f.node == always {
			continue
		}
		top := p.shapes[f.node].level
		starting[top] = append(starting[top], int32(i))
		for _, level := range f.levels {
			if lastUse[level] < 0 || top < lastUse[level] {
				lastUse[level] = top
			}
		}
	}
	ending := make([][]int32, len(p.hidden)) // hidden levels, by their last use
	for level, top := range lastUse {
		if top >= 0 && p.hidden[level] {
			ending[top] = append(ending[top], int32(level))
		}
	}
	whole := len(p.factors)
	p.factors = append(p.factors, factor{node: always})
	for top, bucket := range slices.Backward(starting) {
		p.bound.choose(ending[top]...)
		n, err := p.compute(budget.Unlimited, func() node { return p.exists(&p.bound, p.conjoin(bucket), p.factors[whole].node) })
		if err != nil || n == never {
			return never, err
		}
		p.drop(bucket)
		p.factors[whole].node = n
	}
	return p.factors[whole].node, nil
}
