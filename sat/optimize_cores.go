package sat

import (
	"context"
	"errors"
	"slices"
)

// A coreSearch raises the bound by the OLL algorithm (Andres and others 2012; Morgado,
// Dodaro and Marques-Silva 2014). It assumes that nothing costs. Each core pays the
// least of its weights into the bound, and is replaced by a count of its literals
// beyond the first. The heavy terms go first (stratification), and cores are
// counted only when no more are to be found (Berg and Järvisalo 2017).
type coreSearch struct {
	*goal
	paid    int              // the objective is at least this plus the penalties
	list    []*penalty       // in the order in which they are assumed
	of      map[Lit]*penalty // by its assumption
	stratum int              // the least weight that is assumed
	pending []pendingCore
	started bool
	before  struct{ paid, work int } // this turn
}

// A penalty is a term of the objective as it now reads.
type penalty struct {
	Term

	// If count is set, the literal says that it is at least reached. That is worth
	// each in full, and so is every one more.
	count   *totalizer
	reached int
	each    int
}

type pendingCore struct {
	lits   []Lit
	weight int
}

// briefly is the number of conflicts for a search that only tidies up.
const briefly = 30

func newCoreSearch(g *goal) *coreSearch {
	c := &coreSearch{goal: g, paid: g.cost.Base, of: map[Lit]*penalty{}, stratum: MaxWeight + 1}
	for _, t := range heaviestFirst(g.cost.Terms) {
		c.charge(penalty{Term: t})
	}
	return c
}

func (c *coreSearch) charge(p penalty) { c.list, c.of[-p.Lit] = append(c.list, &p), &p }

func (c *coreSearch) begin() {
	c.before.paid, c.before.work = c.paid, c.work()
	c.steer(nil)
}

// promising reports whether the cores have come most of the way, or at the pace of
// this turn would soon. Slow ones are worse than none, since their counts slow every search.
func (c *coreSearch) promising() bool {
	left := c.upper() - c.paid
	pace := float64(c.paid-c.before.paid) / float64(c.work()-c.before.work+1)
	return 4*left < c.paid-c.cost.Base || pace*float64(c.work()) > float64(2*left)
}

func (c *coreSearch) step(ctx context.Context) error {
	if !c.started {
		c.started = true
		defer c.lowerStratum()
		return c.payCliques(ctx)
	}
	m, err := c.try(ctx, c.stepConflicts(), c.assumptions()...)
	switch {
	case m == nil && err == nil:
		return c.payCore(ctx)
	case m == nil && !errors.Is(err, ErrConflictLimit):
		return err
	case len(c.pending) > 0:
		return c.countPending(ctx)
	}
	c.lowerStratum()
	return nil
}

// assumptions also rules out each penalty that would cost more than the best model.
func (c *coreSearch) assumptions() (lits []Lit) {
	for _, p := range c.list {
		switch {
		case p.Weight > c.upper()-c.paid:
			c.Add(-p.Lit)
			p.Weight = 0
		case p.Weight >= c.stratum:
			lits = append(lits, -p.Lit)
		}
	}
	return lits
}

// lowerStratum takes in the heaviest penalties left, and all that weigh over half as much.
func (c *coreSearch) lowerStratum() {
	heaviest := 0
	for _, p := range c.list {
		if p.Weight < c.stratum {
			heaviest = max(heaviest, p.Weight)
		}
	}
	c.stratum = heaviest/2 + 1
}

func (c *coreSearch) pay(weight int) {
	c.paid += weight
	c.raise(c.paid)
}

// discharge takes the least weight of some assumptions' penalties off them all.
func (c *coreSearch) discharge(assumptions []Lit) (weight int) {
	weight = MaxWeight
	for _, l := range assumptions {
		weight = min(weight, c.of[l].Weight)
	}
	for _, l := range assumptions {
		p := c.of[l]
		p.Weight -= weight
		if p.count != nil {
			c.chargeCount(p.count, p.reached+1, p.each)
			p.count = nil
		}
	}
	return weight
}

func (c *coreSearch) chargeCount(count *totalizer, reached, each int) {
	if reached <= count.size {
		c.charge(penalty{Term{each, count.atLeast(c.f, reached)}, count, reached, each})
	}
}

func (c *coreSearch) payCore(ctx context.Context) error {
	core, err := c.shrink(ctx, c.Core())
	if err != nil {
		return err
	}
	weight := c.discharge(core)
	c.pay(weight)
	c.Add(Negate(core)...)
	if len(core) > 1 {
		c.pending = append(c.pending, pendingCore{Negate(core), weight})
	}
	return nil
}

// shrink drops the assumptions that a brief search shows a core not to need, the
// lightest first. It gives up once it has done much work with nothing to show.
func (c *coreSearch) shrink(ctx context.Context, core []Lit) ([]Lit, error) {
	core = slices.Clone(core)
	slices.SortStableFunc(core, func(k, l Lit) int { return c.of[l].Weight - c.of[k].Weight })
	const patience = 10
	for untried, misses := len(core), 0; untried > 0 && len(core) > 1 && misses < patience; {
		untried--
		rest := slices.Concat(core[:untried], core[untried+1:])
		switch m, err := c.try(ctx, briefly, rest...); {
		case m == nil && err == nil:
			blamed := setOf(c.Core())
			spare := func(l Lit) bool { return !blamed[l] }
			untried = len(slices.DeleteFunc(slices.Clone(rest[:untried]), spare))
			core, misses = slices.DeleteFunc(rest, spare), 0
		case m == nil && !errors.Is(err, ErrConflictLimit):
			return nil, err
		default:
			misses++
		}
	}
	return core, nil
}

// countPending charges for the literals of each core beyond the first, or beyond as
// many as a brief search shows that it must have (core exhaustion).
func (c *coreSearch) countPending(ctx context.Context) error {
	for _, core := range c.pending {
		count, reached := newTotalizer(core.lits), 2
		for ; reached <= count.size; reached++ {
			m, err := c.try(ctx, briefly, -count.atLeast(c.f, reached))
			if m != nil || errors.Is(err, ErrConflictLimit) {
				break
			} else if err != nil {
				return err
			}
			c.pay(core.weight)
		}
		c.chargeCount(count, reached, core.weight)
	}
	c.pending = nil
	return nil
}
