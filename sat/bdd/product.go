package bdd

import (
	"context"
	"errors"
	"fmt"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat"
)

// A product is a formula as a conjunction of diagrams, in a table that is
// replaced whenever it fills.
type product struct {
	*table
	ctx     context.Context
	factors []factor
	hidden  []bool // by level
	limits
	bound quantifier
}

type limits struct {
	maxNodes int
	steps    int // the steps that eliminating one variable ahead of the sweep may take
}

// A factor is one diagram of a product. A used one is always, with no levels.
type factor struct {
	node   node
	levels []int32 // that it may depend on, from the top down
}

func newProduct(ctx context.Context, f *sat.Formula, order []int32, isShown []bool, lim limits) (*product, error) {
	p := &product{ctx: ctx, hidden: make([]bool, len(order)), limits: lim}
	if len(order) > p.maxNodes {
		return nil, tooManyVars(len(order))
	}
	p.bound.marks = make([]operation, len(order))
	levelOf := make([]int32, f.Vars+1)
	for level, v := range order {
		levelOf[v], p.hidden[level] = int32(level), !isShown[v]
	}
	p.table = newTable(ctx, len(order), 2+min(4*size(f), p.maxNodes/4))
	for clause := range f.Clauses() {
		if sum := sat.Tally(clause...).Normal(); sum.Base == 0 { // or it holds both x and ¬x
			terms := placed(sum.Terms, levelOf)
			if err := p.post(terms, func() node { return p.clause(terms) }); err != nil {
				return nil, err
			}
		}
	}
	for _, c := range f.Linears {
		terms := placed(c.Terms, levelOf)
		if err := p.post(terms, func() node { return p.linear(terms, c.Min, c.Max) }); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *product) post(terms []term, build func() node) error {
	levels := make([]int32, len(terms))
	for i, x := range terms {
		levels[i] = x.level
	}
	n, err := p.compute(budget.Unlimited, build)
	p.factors = append(p.factors, factor{n, levels})
	return err
}

// compute runs op, for about that many steps at most. If the table
// fills, the factors move to a new one and op starts again, so it must look its
// operands up in p.factors.
func (p *product) compute(steps int, op func() node) (node, error) {
	for moves := 0; ; moves++ {
		p.meter = budget.New(p.ctx, steps)
		n := op()
		err := p.err
		p.meter, p.err = budget.Until(p.ctx), nil
		if !errors.Is(err, errFull) {
			return n, err
		}
		if err := p.move(moves > 0); err != nil {
			return never, err
		}
	}
}

// move copies the factors to a new table, and so leaves the dead nodes behind.
func (p *product) move(mustGrow bool) error {
	old := p.shapes
	live := p.liveNodes()
	nodes := max(cap(old), 8*live, 1<<16)
	if mustGrow {
		nodes = max(nodes, 4*cap(old))
	}
	nodes = min(nodes, p.maxNodes)
	if mustGrow && nodes == cap(old) || live > nodes/4*3 {
		return fmt.Errorf("%w: the decision diagram outgrows %d nodes", sat.ErrMemory, nodes)
	}
	p.table = nil // so that its memory can serve the next
	p.table = newTable(p.ctx, len(p.hidden), nodes)
	copies := make([]node, len(old))
	for i, f := range p.factors {
		p.factors[i].node = p.copyFrom(old, copies, f.node)
	}
	return p.err
}

func (p *product) liveNodes() (live int) {
	isLive := make([]bool, len(p.shapes))
	for _, f := range p.factors {
		isLive[f.node] = true
	}
	for n := len(isLive) - 1; n > int(always); n-- { // a node is younger than its branches
		if s := p.shapes[n]; isLive[n] {
			isLive[s.low], isLive[s.high] = true, true
			live++
		}
	}
	return live
}
