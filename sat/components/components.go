// Package components counts the models of a formula exactly, with or without
// weights, by DPLL with component caching, as Cachet and sharpSAT do.
//
// After each decision the open clauses fall into components that share no
// variable. Their counts multiply, and a component that comes up again is looked up.
package components

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat"
)

// Options bound a count.
type Options struct {
	// MaxBytes is the memory ceiling. The cache is emptied when it reaches that.
	MaxBytes int

	// MaxSteps, unless it is 0, is about how many clauses may be looked at before
	// the count fails with [sat.ErrGaveUp].
	MaxSteps int
}

// Count adds up, over the assignments to f.Shown() that extend to a model, the
// product of f.Weights for their literals. The formula must have only clauses.
func Count(ctx context.Context, f *sat.Formula, o Options) (*big.Rat, error) {
	const bytesPerVariable, bytesPerLiteral = 120, 24
	if err := f.Validate(); err != nil {
		return nil, err
	}
	if len(f.Linears)+len(f.Lazy) > 0 {
		return nil, errors.New("only clauses can be counted by components")
	}
	o.MaxBytes -= bytesPerVariable*f.Vars + bytesPerLiteral*f.NumLiterals()
	if o.MaxBytes <= 0 {
		return nil, fmt.Errorf("%w: the formula is too large to count by components", sat.ErrMemory)
	}
	if o.MaxSteps == 0 {
		o.MaxSteps = budget.Unlimited
	}
	c := newCounter(f, budget.New(ctx, o.MaxSteps), o.MaxBytes)
	scale := c.scaleWeights(f.Weights)
	count := c.countAll()
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case c.heldBytes > c.maxBytes:
		return nil, fmt.Errorf("%w: the components outgrow %d MiB", sat.ErrMemory, c.maxBytes>>20)
	case c.stopped:
		return nil, sat.ErrGaveUp
	}
	return new(big.Rat).SetFrac(count, scale), nil
}

type counter struct {
	propagator
	shown   []bool
	weights map[sat.Lit]*big.Int // whole numbers; a literal that is not there weighs 1

	seen       []int // by variable: the split that last reached it
	seenClause []int
	splits     int
	score      []int32 // by variable: how many open clauses it is in

	cache                           map[string]*big.Int
	cacheBytes, heldBytes, maxBytes int // held are those of the components on the way down
	meter                           *budget.Meter
	stopped                         bool
}

func newCounter(f *sat.Formula, meter *budget.Meter, maxBytes int) *counter {
	c := &counter{
		propagator: newPropagator(f), shown: make([]bool, f.Vars+1), weights: make(map[sat.Lit]*big.Int),
		seen: make([]int, f.Vars+1), score: make([]int32, f.Vars+1),
		cache: make(map[string]*big.Int), maxBytes: maxBytes, meter: meter,
	}
	c.seenClause = make([]int, len(c.clauses))
	for _, l := range f.Shown() {
		if !l.IsConst() {
			c.shown[l.Var()] = true
		}
	}
	return c
}

// scaleWeights makes each variable's two weights whole, and returns by what
// factor that multiplies the count.
func (c *counter) scaleWeights(weights sat.Weights) *big.Int {
	scale := big.NewInt(1)
	for l := range weights {
		if !c.shown[l.Var()] || c.weights[l] != nil {
			continue
		}
		yes, no := weights.Of(l), weights.Of(l.Not())
		common := new(big.Int).GCD(nil, nil, yes.Denom(), no.Denom())
		forYes, forNo := new(big.Int).Quo(no.Denom(), common), new(big.Int).Quo(yes.Denom(), common)
		scale.Mul(scale, yes.Denom()).Mul(scale, forYes)
		c.weights[l], c.weights[l.Not()] = forYes.Mul(forYes, yes.Num()), forNo.Mul(forNo, no.Num())
	}
	return scale
}

func (c *counter) countAll() *big.Int {
	for _, clause := range c.clauses {
		if len(clause) == 0 || len(clause) == 1 && !c.assume(clause[0]) {
			return new(big.Int)
		}
	}
	all := make([]int32, len(c.shown)-1)
	for i := range all {
		all[i] = int32(i + 1)
	}
	return c.countRest(all, 0)
}

// countRest counts over some variables, of which those on the trail from a place
// on have just been assigned.
func (c *counter) countRest(vars []int32, from int) *big.Int {
	product := big.NewInt(1)
	for _, l := range c.trail[from:] {
		if weight := c.weights[l]; weight != nil {
			product.Mul(product, weight)
		}
	}
	parts, free := c.split(vars)
	doublings := uint(0)
	for _, v := range free {
		if yes := c.weights[sat.Lit(v)]; yes != nil {
			product.Mul(product, new(big.Int).Add(yes, c.weights[sat.Lit(-v)]))
		} else if c.shown[v] {
			doublings++
		}
	}
	slices.SortStableFunc(parts, func(a, b component) int { return len(a.vars) - len(b.vars) })
	for i := 0; i < len(parts) && product.Sign() != 0; i++ {
		product.Mul(product, c.count(parts[i]))
	}
	return product.Lsh(product, doublings)
}

// count branches on a component. One with no shown variable only needs a model.
func (c *counter) count(part component) *big.Int {
	if known := c.cache[part.key]; known != nil {
		return known
	}
	sum := new(big.Int)
	c.heldBytes += part.bytes()
	c.stopped = c.stopped || c.heldBytes > c.maxBytes || !c.meter.Spend(c.steps)
	c.steps = 0
	for _, l := range [2]sat.Lit{part.decision, part.decision.Not()} {
		if c.stopped {
			return sum
		}
		from := len(c.trail)
		if c.assume(l) {
			sum.Add(sum, c.countRest(part.vars, from))
		}
		c.undo(from)
		if sum.Sign() != 0 && !c.shown[l.Var()] {
			break
		}
	}
	if !c.stopped {
		c.heldBytes -= part.bytes()
		c.remember(part.key, sum)
	}
	return sum
}

func (c *counter) remember(key string, count *big.Int) {
	const overhead = 128
	c.cacheBytes += len(key) + 8*len(count.Bits()) + overhead
	if c.cacheBytes+c.heldBytes > c.maxBytes {
		c.cache, c.cacheBytes = make(map[string]*big.Int), 0
	}
	c.cache[key] = count
}
