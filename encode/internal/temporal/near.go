package temporal

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// near returns the literals that keep a schedule's order, as a partial order
// schedule does (Godard, Laborie and Nuijten 2005), but for a share of its points.
// Those lie together in time, or else are picked at random.
func (n *Network) near(m sat.Model, random *rand.Rand, share float64) (held []sat.Lit) {
	points := random.Perm(len(n.users))
	count, first := int(share*float64(len(points))), 0
	if count > 0 && random.IntN(3) > 0 {
		b, _ := n.schedule(m)
		slices.SortFunc(points, func(p, q int) int { return cmp.Compare(b.lower[Point(p).node()], b.lower[Point(q).node()]) })
		first = random.IntN(len(points) - count + 1)
	}
	free := make([]bool, len(points))
	for _, p := range points[first : first+count] {
		free[p] = true
	}
	free[Origin] = true // so that no mark is held
	for _, cond := range n.conds {
		if cond == sat.True || !m.Holds(cond) {
			continue
		}
		if !slices.ContainsFunc(n.under.of(cond), func(a arc) bool { return free[a.from.point()] || free[a.to.point()] }) {
			held = append(held, cond)
		}
	}
	return held
}

// Hints returns the literals that put the points one after another, the earliest
// first. Unless time is short, that is a schedule, which a search finds at once.
func (n *Network) Hints() (hints []sat.Lit) {
	b := newBounds(n)
	b.enforce(sat.True)
	for _, cond := range n.conds {
		a := n.under.of(cond)[0]
		forward := cmp.Or(cmp.Compare(b.lower[a.from], b.lower[a.to]), cmp.Compare(a.from, a.to)) < 0
		if cond != sat.True && a.from.point() != Origin && forward {
			hints = append(hints, cond)
		}
	}
	return hints
}
