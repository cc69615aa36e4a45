package sat

import (
	"context"
	"math/big"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Count returns the number of models that [Models] would yield.
func Count(ctx context.Context, backend Backend, f *Formula) (*big.Int, error) {
	return Counter{Backend: backend}.Count(ctx, f)
}

// A Counter counts models by listing them.
type Counter struct {
	Backend Backend

	// Jobs is how many solvers may work at once. Zero means one.
	Jobs int

	// Weight, if set, says how many answers a model stands for, and an error
	// from it ends the count. It is called from one goroutine at a time.
	Weight func(Model) (*big.Int, error)

	// Uniform promises that Weight does not look at the model.
	Uniform bool
}

// Count adds up the weights of the models that [Models] would yield.
func (c Counter) Count(ctx context.Context, f *Formula) (*big.Int, error) {
	if err := f.Validate(); err != nil {
		return nil, err
	}
	free := 0
	if (c.Weight == nil || c.Uniform) && len(f.Lazy) == 0 {
		f = f.Clone()
		if renaming, err := f.Fold(ctx); renaming == nil {
			return zeroUnless(err)
		}
		free = f.hideFreeVariables()
	}
	var (
		mu        sync.Mutex
		total     = new(big.Int)
		weightErr error
	)
	group, ctx := errgroup.WithContext(ctx)
	l := lister{backend: c.Backend, f: f, shown: f.Shown(), crew: newCrew(group, c.Jobs)}
	one := big.NewInt(1)
	l.visit = func(m Model) bool {
		mu.Lock()
		defer mu.Unlock()
		weight := one
		if c.Weight != nil && weightErr == nil {
			weight, weightErr = c.Weight(m)
		}
		if weightErr == nil {
			total.Add(total, weight)
		}
		return weightErr == nil
	}
	l.crew.offer(func() error { return l.divide(ctx, nil, f.Cases) })
	if err := group.Wait(); weightErr != nil {
		return nil, weightErr
	} else if err != nil {
		return nil, err
	}
	return total.Lsh(total, uint(free)), nil
}

func zeroUnless(err error) (*big.Int, error) {
	if err != nil {
		return nil, err
	}
	return new(big.Int), nil
}

// hideFreeVariables stops showing the variables that no constraint mentions,
// each of which just doubles the count, and returns how many there were.
func (f *Formula) hideFreeVariables() int {
	used := make([]bool, f.Vars+1)
	for _, lits := range append([][]Lit{f.lits}, f.Cases...) {
		for _, l := range lits {
			if !l.IsConst() {
				used[l.Var()] = true
			}
		}
	}
	for _, c := range f.Linears {
		for _, t := range c.Terms {
			used[t.Lit.Var()] = true
		}
	}
	kept, free := []Lit{}, 0
	counted := slices.Clone(used)
	for _, v := range f.Shown() {
		switch {
		case v.IsConst():
		case used[v.Var()]:
			kept = append(kept, v)
		case !counted[v.Var()]:
			counted[v.Var()] = true
			free++
		}
	}
	f.Show = kept
	return free
}
