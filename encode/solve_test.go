package encode_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// A function of three integers, as a model states it and as Go computes it. The
// value is undefined where the model rules the integers out.
type function struct {
	post  func(b *encode.Builder, x, y, z encode.Int) encode.Int
	value func(x, y, z int) int
}

const undefined = math.MinInt

func bit(holds bool) int { return map[bool]int{true: 1}[holds] }

var functions = map[string]function{
	"max": {
		func(b *encode.Builder, x, y, z encode.Int) encode.Int { return b.Max(x, y.Negated(), z) },
		func(x, y, z int) int { return max(x, -y, z) },
	},
	"min": {
		func(b *encode.Builder, x, y, z encode.Int) encode.Int { return b.Min(x, y, z.Plus(1)) },
		func(x, y, z int) int { return min(x, y, z+1) },
	},
	"distance": {
		func(b *encode.Builder, x, y, _ encode.Int) encode.Int { return b.Abs(b.Add(x, y.Negated())) },
		func(x, y, _ int) int { return max(x-y, y-x) },
	},
	"element": {
		func(b *encode.Builder, x, y, z encode.Int) encode.Int {
			return b.Element(x, []encode.Int{y, encode.Const(7), z})
		},
		func(x, y, z int) int {
			if x < 0 || x > 2 {
				return undefined
			}
			return []int{y, 7, z}[x]
		},
	},
	"sum": {
		func(b *encode.Builder, x, y, z encode.Int) encode.Int {
			return b.IntOf(b.Weighted([]int{2, -3, 50}, x, y, z))
		},
		func(x, y, z int) int { return 2*x - 3*y + 50*z },
	},
	"between": {
		func(b *encode.Builder, x, y, z encode.Int) encode.Int {
			return encode.Bit(b.IsBetween(encode.Total(x, y, z), 0, 2))
		},
		func(x, y, z int) int { return bit(0 <= x+y+z && x+y+z <= 2) },
	},
}

func TestFunctionsHaveJustTheirValue(t *testing.T) {
	eachEncoding(t, append([]string{"auto"}, integers...), func(t *testing.T, e encode.Encodings) {
		for name, f := range functions {
			formula := build(t, e, func(b *encode.Builder) {
				xs := []encode.Int{b.Int(-1, 3), b.Int(-2, 1), b.Int(0, 2)}
				b.Answer("xyzf", append(xs, f.post(b, xs[0], xs[1], xs[2]))...)
			})
			left := 0
			for xs := range tuples(interval(-1, 3), interval(-2, 1), interval(0, 2)) {
				left += bit(f.value(xs[0], xs[1], xs[2]) != undefined)
			}
			for m, err := range sat.Models(t.Context(), encode.Backend(gophersat.Backend{}, e), formula) {
				if err != nil {
					t.Fatal(err)
				}
				at := func(i int) int { return formula.Outputs[0].Values[i].Value(m) }
				if left--; at(3) != f.value(at(0), at(1), at(2)) {
					t.Fatalf("%s of %d, %d and %d is not %d", name, at(0), at(1), at(2), at(3))
				}
			}
			if left != 0 {
				t.Errorf("%s lacks %d answers", name, left)
			}
		}
	})
}

func TestObjectivesRankInTheOrderOfTheModel(t *testing.T) {
	s, err := encode.Solve(t.Context(), func(b *encode.Builder) {
		x, y := b.Int(0, 9), b.Int(0, 9)
		b.Answer("xy", x, y)
		b.Soft(3, x.AtMost(4))
		b.Maximize(encode.Total(x, y))
		b.Soft(2, x.Is(7), b.IsEqual(x, y))
		b.Soft(1, y.AtLeast(6))
	})
	if err != nil || !s.Optimal || !slices.Equal(slices.Concat(s.Answer("xy"), s.Objectives, s.Bounds), []int{4, 4, 1, 8, 1, 8}) {
		t.Errorf("got %v, %+v and %v", s.Answer("xy"), s, err)
	}
}

func TestSolveTellsItsEndsApart(t *testing.T) {
	if _, err := encode.Solve(t.Context(), func(b *encode.Builder) { b.Clause() }); !errors.Is(err, encode.ErrNoSolution) {
		t.Errorf("no solution: got %v", err)
	}
	pigeons := func(b *encode.Builder) {
		holes := b.Ints(12, 1, 11)
		for i, x := range holes {
			for _, y := range holes[:i] {
				b.Soft(1, -b.IsEqual(x, y))
			}
		}
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	s, err := encode.Solver{Improved: func(encode.Solution) { stop() }}.Solve(ctx, pigeons)
	if err != nil || s.Optimal || s.Objectives[0] < 1 || s.Bounds[0] > 1 {
		t.Errorf("stopped after a solution: got %+v and %v", s, err)
	}
	if _, err := encode.Solve(ctx, pigeons); !errors.Is(err, context.Canceled) {
		t.Errorf("stopped before a solution: got %v", err)
	}
}

func TestUnequalPairsAreCountedAsAClique(t *testing.T) {
	const size = 20
	s, err := encode.Solve(t.Context(), func(b *encode.Builder) {
		colours := b.Ints(size, 1, 2*size)
		for i, x := range colours {
			for _, y := range colours[:i] {
				b.NotEqual(x, y)
			}
		}
		b.Minimize(b.Max(colours...).Sum())
	})
	if err != nil || !s.Optimal || s.Objectives[0] != size {
		t.Errorf("got %v and %v", s.Objectives, err)
	}
}

// A project is some tasks on one resource, of which the last may be dropped at a
// price, and the first comes before the second.
type project struct {
	capacity, horizon, price int
	lengths, demands         []int
}

func randomProject(rng *rand.Rand) project {
	p := project{capacity: 1 + rng.IntN(3), horizon: 4 + rng.IntN(4), price: rng.IntN(4)}
	for range 4 {
		p.lengths, p.demands = append(p.lengths, rng.IntN(4)), append(p.demands, 1+rng.IntN(p.capacity))
	}
	return p
}

// model counts time in ticks, so many to the unit, which makes no odds to the optimum.
func (p project) model(b *encode.Builder, ticks int, plainStarts bool) {
	var runs []encode.Interval
	var ends []encode.Int
	for _, length := range p.lengths {
		run := encode.Interval{Length: length * ticks}
		if plainStarts {
			run.Start = b.Int(0, (p.horizon-length)*ticks)
		} else {
			run = b.Interval(run.Length, 0, p.horizon*ticks)
		}
		runs, ends = append(runs, run), append(ends, run.End())
		b.Answer("start", run.Start)
	}
	kept := b.Bool()
	runs[3].If = kept
	b.AnswerBools("kept", kept)
	b.LessEq(runs[0].End(), runs[1].Start)
	b.Cumulative(p.capacity, runs, p.demands)
	cost := b.Max(ends...).Sum()
	cost.Add(p.price*ticks, -kept)
	b.Minimize(cost)
}

// cost returns undefined for a schedule that breaks a rule.
func (p project) cost(starts []int, kept, ticks int) (cost int) {
	end := func(task int) int { return starts[task] + p.lengths[task]*ticks }
	for task, start := range starts {
		load := 0
		for other := range 3 + kept {
			load += p.demands[other] * bit(starts[other] <= start && start < end(other))
		}
		if load > p.capacity || end(task) > p.horizon*ticks || end(0) > starts[1] {
			return undefined
		}
		cost = max(cost, end(task))
	}
	return cost + (1-kept)*p.price*ticks
}

func (p project) costs() (all []int) {
	times := interval(0, p.horizon)
	for choice := range tuples(times, times, times, times, []int{0, 1}) {
		if cost := p.cost(choice[:4], choice[4], 1); cost != undefined {
			all = append(all, cost)
		}
	}
	return all
}

func TestSchedulesMatchBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 15))
	for round := range 60 - 48*bit(testing.Short()) {
		p, plainStarts := randomProject(rng), round%2 == 0
		costs := p.costs()
		ticks := []int{1, 40, 1_000_000}[round%3]
		s, err := encode.Solve(t.Context(), func(b *encode.Builder) { p.model(b, ticks, plainStarts) })
		switch {
		case costs == nil && errors.Is(err, encode.ErrNoSolution):
		case err != nil || costs == nil || s.Objectives[0] != slices.Min(costs)*ticks:
			t.Fatalf("%+v in %d ticks: got %v and %v, of the costs %v", p, ticks, s.Objectives, err, costs)
		case p.cost(s.Answer("start"), s.Answer("kept")[0], ticks) != s.Objectives[0]:
			t.Fatalf("%+v in %d ticks: %v is no schedule of that cost", p, ticks, s.Answer("start"))
		}

		built, err := encode.Build(t.Context(), encode.Settings{Complete: round%4 < 2}, func(b *encode.Builder) { p.model(b, 1, plainStarts) })
		if err != nil {
			t.Fatal(err)
		}
		built.Objectives = nil
		count, err := sat.Count(t.Context(), encode.Backend(gophersat.Backend{}, encode.Encodings{}), built.Formula)
		if err != nil || count.Int64() != int64(len(costs)) {
			t.Fatalf("%+v: counted %v and %v, not %d", p, count, err, len(costs))
		}
	}
}
