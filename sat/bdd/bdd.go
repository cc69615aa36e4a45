// Package bdd counts the models of a formula exactly, without listing them.
//
// It builds the formula's binary decision diagram, with the variables that are
// not shown quantified away, and counts the diagram's paths. That takes moments
// for a formula whose constraints are local in some order of the variables,
// however many models it has, and runs out of memory on most others.
package bdd

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/cluesat/cluesat/sat"
)

// defaultMaxBytes is the memory ceiling when none is given.
const defaultMaxBytes = 1 << 30

// Count returns the number of assignments to f.Shown() that extend to a model
// of f's clauses and Linears. If that takes more than about maxBytes of memory,
// or 1 GiB if maxBytes is 0, the error wraps [sat.ErrMemory]. So it
// does, whatever the ceiling, past 2^22 nodes or 2^17 variables in constraints.
func Count(ctx context.Context, f *sat.Formula, maxBytes int) (*big.Int, error) {
	if maxBytes <= 0 {
		maxBytes = defaultMaxBytes
	}
	if err := errors.Join(f.Validate(), ctx.Err()); err != nil {
		return nil, err
	}
	if len(f.Lazy) > 0 {
		return nil, errors.New("a formula with lazy constraints cannot be counted on a decision diagram")
	}
	if size(f) > maxBytes/bytesPerLiteral {
		return nil, fmt.Errorf("%w: the formula is too large for a decision diagram", sat.ErrMemory)
	}
	return count(ctx, f, limits{maxNodes: min(maxBytes/bytesPerNode, maxNodes), steps: 1 << 14})
}

func count(ctx context.Context, f *sat.Formula, lim limits) (*big.Int, error) {
	f = f.Clone()
	f.Outputs, f.Objectives, f.Hints = nil, nil, nil
	switch renaming, err := f.Fold(ctx); {
	case err != nil:
		return nil, err
	case renaming == nil:
		return new(big.Int), nil
	}
	return countFolded(ctx, f, lim)
}

// bytesPerLiteral covers the copy of the formula and the lists that index it.
const bytesPerLiteral = 64

func size(f *sat.Formula) int {
	n := f.Vars + f.NumLiterals()
	for _, c := range f.Linears {
		n += len(c.Terms)
	}
	return n
}

func countFolded(ctx context.Context, f *sat.Formula, lim limits) (*big.Int, error) {
	isShown := make([]bool, f.Vars+1)
	for _, l := range f.Shown() {
		if !l.IsConst() {
			isShown[l.Var()] = true
		}
	}
	order, err := chooseOrder(ctx, f, isShown)
	if err != nil {
		return nil, err
	}
	p, err := newProduct(ctx, f, order, isShown, lim)
	if err != nil {
		return nil, err
	}
	root, err := p.solve()
	if err != nil {
		return nil, err
	}
	paths, err := p.countPaths(root, p.hidden)
	if err != nil {
		return nil, err
	}
	for _, v := range order {
		isShown[v] = false
	}
	free := uint(0) // shown variables in no constraint
	for _, isFree := range isShown {
		if isFree {
			free++
		}
	}
	return paths.Lsh(paths, free), nil
}
