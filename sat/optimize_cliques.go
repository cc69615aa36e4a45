package sat

import (
	"cmp"
	"context"
	"slices"

	"github.com/cluesat/cluesat/internal/clique"
)

// payCliques finds sets of penalties of which at most one can be avoided. Each
// pays for all but one of its members at once, which would take as many cores and
// counts (Ignatiev, Morgado and Marques-Silva 2019).
func (c *coreSearch) payCliques(ctx context.Context) error {
	rivals, lits, err := c.findRivals(ctx)
	if err != nil {
		return err
	}
	slices.SortStableFunc(lits, func(k, l Lit) int { return cmp.Compare(len(rivals[k]), len(rivals[l])) })
	for _, seed := range lits {
		for members := c.growClique(seed, rivals); len(members) > 1; members = c.growClique(seed, rivals) {
			weight, none := c.discharge(members), c.NewVar()
			c.pay((len(members) - 1) * weight)
			c.Add(append(members, none)...)
			c.charge(penalty{Term: Term{weight, none}})
			if err := ctx.Err(); err != nil {
				return err
			}
		}
	}
	return nil
}

// findRivals returns, for as many assumptions as a bounded effort covers, the others
// that propagation shows cannot hold with it. It pays for those that cannot hold at all.
func (c *coreSearch) findRivals(ctx context.Context) (rivals map[Lit][]Lit, lits []Lit, err error) {
	const effort = 1 << 21
	rivals = map[Lit][]Lit{}
	facts, err := c.Probe(ctx)
	if facts == nil {
		return nil, nil, err
	}
	known, end := len(facts.Trail), c.Propagations()+effort
	for _, p := range c.list {
		if c.Propagations() > end {
			break
		}
		implied, err := c.Probe(ctx, -p.Lit)
		if err != nil {
			return nil, nil, err
		}
		if implied == nil {
			c.pay(c.discharge([]Lit{-p.Lit}))
			continue
		}
		for _, l := range implied.Trail[known:] {
			if c.of[-l] != nil {
				rivals[-p.Lit] = append(rivals[-p.Lit], -l)
			}
		}
		slices.Sort(rivals[-p.Lit])
		if rivals[-p.Lit] != nil {
			lits = append(lits, -p.Lit)
		}
	}
	return rivals, lits, nil
}

// growClique adds to seed the heaviest rivals that are rivals of all so far.
func (c *coreSearch) growClique(seed Lit, rivals map[Lit][]Lit) []Lit {
	if c.of[seed].Weight == 0 {
		return nil
	}
	candidates := slices.DeleteFunc(slices.Clone(rivals[seed]), func(l Lit) bool { return c.of[l].Weight == 0 })
	heaviestFirst := func(k, l Lit) int {
		return cmp.Or(cmp.Compare(c.of[l].Weight, c.of[k].Weight), cmp.Compare(len(rivals[k]), len(rivals[l])))
	}
	return clique.Grow(seed, candidates, func(l Lit) []Lit { return rivals[l] }, heaviestFirst)
}
