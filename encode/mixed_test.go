package encode_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// A mixture is a random model of three integers, each of its own kind and with three
// values, and one literal. Its rules are drawn from the whole vocabulary.
type mixture struct {
	kinds   [3]int
	values  [3][3]int
	rules   []mixedRule
	weights []int
}

type mixedRule struct {
	post  func(b *encode.Builder, xs []encode.Int, p sat.Lit)
	holds func(xs []int, p bool) bool
}

func newMixture(random *rand.Rand) (m mixture) {
	scale := []int{1, 1, 1, 15, 1 << 20}[random.IntN(5)]
	for i := range m.values {
		if m.kinds[i] = random.IntN(6); scale > 15 {
			m.kinds[i] %= 3
		}
		for j, v := range random.Perm(6)[:3] {
			m.values[i][j] = (v-2)*scale + random.IntN(scale)
		}
		slices.Sort(m.values[i][:])
		m.weights = append(m.weights, random.IntN(7)-3)
	}
	for range 1 + random.IntN(3) {
		m.rules = append(m.rules, newMixedRule(random, scale))
	}
	return m
}

func newMixedRule(random *rand.Rand, scale int) mixedRule {
	i, j, k, gap := random.IntN(3), random.IntN(3), random.IntN(3), random.IntN(3*scale)
	lengths, capacity := []int{random.IntN(4 * scale), random.IntN(4 * scale), gap}, 1+random.IntN(2)
	rules := []mixedRule{{
		func(b *encode.Builder, xs []encode.Int, p sat.Lit) {
			b.When(p, func() { b.LessEq(xs[i].Plus(gap), xs[j]) })
		},
		func(xs []int, p bool) bool { return !p || xs[i]+gap <= xs[j] },
	}, {
		func(b *encode.Builder, xs []encode.Int, p sat.Lit) { b.Equiv(p, b.IsEqual(b.Max(xs[i], xs[j]), xs[k])) },
		func(xs []int, p bool) bool { return p == (max(xs[i], xs[j]) == xs[k]) },
	}, {
		func(b *encode.Builder, xs []encode.Int, _ sat.Lit) { b.LessEq(b.Abs(xs[i]), xs[j].Negated().Plus(gap)) },
		func(xs []int, _ bool) bool { return max(xs[i], -xs[i]) <= gap-xs[j] },
	}, {
		func(b *encode.Builder, xs []encode.Int, p sat.Lit) {
			b.Less(b.Element(encode.Bit(p), []encode.Int{xs[i], xs[j]}), xs[k].Plus(gap))
		},
		func(xs []int, p bool) bool { return p && xs[j] < xs[k]+gap || !p && xs[i] < xs[k]+gap },
	}, {
		func(b *encode.Builder, xs []encode.Int, p sat.Lit) {
			b.Cumulative(capacity, []encode.Interval{
				{Start: xs[i], Length: lengths[0], If: p}, {Start: xs[j], Length: lengths[1]}, {Start: xs[k], Length: lengths[2]},
			}, []int{1, 1, 1})
		},
		func(xs []int, p bool) bool {
			starts := []int{xs[i], xs[j], xs[k]}
			return !slices.ContainsFunc(starts, func(time int) bool {
				load := 0
				for task, start := range starts {
					if (p || task > 0) && start <= time && time < start+lengths[task] {
						load++
					}
				}
				return load > capacity
			})
		},
	}}
	return rules[min(random.IntN(len(rules)+2), len(rules)-1)]
}

func (m mixture) newInt(b *encode.Builder, i int) (x encode.Int) {
	values := m.values[i]
	least, most := values[0], values[2]
	switch m.kinds[i] {
	case 0:
		x = b.Int(least, most)
	case 1:
		x = b.Interval(1, least, most+1).Start
	case 2:
		x = b.Interval(0, -most, -least).Start.Negated()
	case 3:
		lits := slices.Repeat([]sat.Lit{sat.False}, most-least+3)
		for _, v := range values {
			lits[v-least+1] = b.Bool()
		}
		x = b.OneOf(least-1, lits)
	case 4:
		x = b.Leading(append([]sat.Lit{sat.True}, b.Bools(most-least)...)...).Plus(least - 1)
	default:
		x = b.Add(b.Int(0, 1), b.Int(least, most))
	}
	return x
}

func (m mixture) model(b *encode.Builder) {
	xs, p := []encode.Int{m.newInt(b, 0), m.newInt(b, 1), m.newInt(b, 2)}, b.Bool()
	for _, rule := range m.rules {
		rule.post(b, xs, p)
	}
	for i, x := range xs {
		b.Clause(x.Is(m.values[i][0]), x.Is(m.values[i][1]), x.Is(m.values[i][2]))
	}
	b.Answer("x", append(xs, encode.Bit(p))...)
}

// costs returns the cost of each solution, by brute force.
func (m mixture) costs() (costs []int) {
	for n := range 27 * 2 {
		xs := []int{m.values[0][n%3], m.values[1][n/3%3], m.values[2][n/9%3]}
		if !slices.ContainsFunc(m.rules, func(rule mixedRule) bool { return !rule.holds(xs, n >= 27) }) {
			costs = append(costs, m.weights[0]*xs[0]+m.weights[1]*xs[1]+m.weights[2]*xs[2])
		}
	}
	return costs
}

func TestMixedModelsMatchBruteForce(t *testing.T) {

	ctx, seeds := t.Context(), uint64(200)
	if testing.Short() {
		seeds /= 10
	}
	for seed := range seeds {
		m := newMixture(rand.New(rand.NewPCG(seed, 0)))
		costs := m.costs()
		built, err := encode.Build(ctx, encode.Settings{}, m.model)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		count, err := sat.Count(ctx, encode.Backend(gophersat.Backend{}, encode.Encodings{}), built.Formula)
		if err != nil || count.Int64() != int64(len(costs)) {
			t.Errorf("seed %d: counted %v (%v), want %d", seed, count, err, len(costs))
		}
		best, err := encode.Solve(ctx, func(b *encode.Builder) {
			m.model(b)
			b.Minimize(b.Weighted(m.weights, b.Named("x", 0), b.Named("x", 1), b.Named("x", 2)))
		})
		if len(costs) == 0 && !errors.Is(err, encode.ErrNoSolution) || len(costs) > 0 && (err != nil || best.Objectives[0] != slices.Min(costs)) {
			t.Errorf("seed %d: the best is %v (%v), want the least of %v", seed, best.Objectives, err, costs)
		}
	}
}
