package encode_test

import (
	"math"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// groupBodies post constraints on two integers and six literals. Several make a
// definition that others use too.
var groupBodies = map[string]func(b *encode.Builder, x, y encode.Int, l []sat.Lit){
	"clause":  func(b *encode.Builder, x, y encode.Int, _ []sat.Lit) { b.Clause(x.AtLeast(2), y.Is(1)) },
	"same":    func(b *encode.Builder, x, y encode.Int, _ []sat.Lit) { b.Clause(-x.AtLeast(2), -y.Is(1)) },
	"nothing": func(b *encode.Builder, _, _ encode.Int, _ []sat.Lit) { b.Clause() },
	"linear": func(b *encode.Builder, x, y encode.Int, _ []sat.Lit) {
		b.Between(x.Sum().Plus(y.Sum().Times(-2)), -1, 1)
	},
	"open":      func(b *encode.Builder, x, _ encode.Int, _ []sat.Lit) { b.Between(x.Sum(), math.MinInt, 2) },
	"sum":       func(b *encode.Builder, x, y encode.Int, _ []sat.Lit) { b.Equal(b.Add(x, y), encode.Const(4)) },
	"compare":   func(b *encode.Builder, x, y encode.Int, l []sat.Lit) { b.Equiv(l[0], b.IsLess(x, y)) },
	"different": func(b *encode.Builder, x, y encode.Int, _ []sat.Lit) { b.AllDifferent(x, y, b.Int(0, 1)) },
	"table": func(b *encode.Builder, x, y encode.Int, l []sat.Lit) {
		b.Table([]encode.Int{x, y, encode.Bit(l[0])}, [][]int{{0, 1, 1}, {3, 2, 0}})
	},
	"one of": func(b *encode.Builder, x, _ encode.Int, l []sat.Lit) {
		b.Less(x, b.Add(b.OneOf(0, l[:4]), encode.Bit(l[4])))
	},
	"nested": func(b *encode.Builder, _, _ encode.Int, l []sat.Lit) { b.When(l[0], func() { b.AtMostOne(l[1:]...) }) },
	"lazy": func(b *encode.Builder, _, _ encode.Int, l []sat.Lit) {
		edges := []encode.Edge{{A: 0, B: 1, Used: l[0]}, {A: 1, B: 0, Used: l[1]}, {A: 2, B: 3, Used: l[2]}, {A: 3, B: 2, Used: l[3]}, {A: 0, B: 2, Used: l[4]}, {A: 1, B: 3, Used: l[5]}}
		b.Circuit(4, edges)
	},
}

func countGroups(t *testing.T, s encode.Settings, on func(encode.Guard) bool, model func(*encode.Builder, encode.Int, encode.Int, []sat.Lit)) int64 {
	t.Helper()
	built, err := encode.Build(t.Context(), s, func(b *encode.Builder) {
		x, y, l := b.Int(0, 3), b.Int(0, 2), b.Bools(6)
		b.Answer("xy", x, y)
		b.AnswerBools("l", l...)
		b.Clause(l[5])
		b.Equiv(l[4], -l[3])
		model(b, x, y, l)
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, guard := range built.Guards {
		if on(guard) {
			built.Add(guard.Lit)
		} else {
			built.Add(-guard.Lit)
		}
	}
	count, err := sat.Count(t.Context(), encode.Backend(gophersat.Backend{}, s.Encodings), built.Formula)
	if err != nil {
		t.Fatal(err)
	}
	return count.Int64()
}

func TestAGuardThatIsOffLeavesJustTheOtherGroup(t *testing.T) {
	second := func(g encode.Guard) bool { return g.Kind == encode.Rule }
	for _, integer := range []encode.Encoding{encode.Direct, encode.Order, encode.Binary} {
		plain := encode.Settings{Encodings: encode.Encodings{Integer: integer}}
		guarded := encode.Settings{Encodings: plain.Encodings, Guarding: encode.GuardCluesAndRules}
		for onName, on := range groupBodies {
			want := countGroups(t, plain, nil, on)
			for offName, off := range groupBodies {
				got := countGroups(t, guarded, second, func(b *encode.Builder, x, y encode.Int, l []sat.Lit) {
					b.Clue(offName, func() { off(b, x, y, l) })
					b.Rule(onName, func() { on(b, x, y, l) })
				})
				if got != want {
					t.Errorf("%s integers, %q off and %q on: %d answers, not %d", integer, offName, onName, got, want)
				}
			}
		}
	}
}

func TestARedundantGroupGoesWithTheCluesThatItNeeds(t *testing.T) {
	const all = 4 * 3 * 16
	for need, want := range map[string]int64{"low": all / 2, "high": 3 * all / 4, encode.AllClues: 3 * all / 4} {
		low := func(g encode.Guard) bool { return g.Name == "low" }
		got := countGroups(t, encode.Settings{Guarding: encode.GuardClues}, low, func(b *encode.Builder, x, _ encode.Int, _ []sat.Lit) {
			b.Clue("low", func() { b.Clause(x.AtLeast(1)) })
			b.Clue("high", func() { b.Clause(x.AtMost(2)) })
			b.Redundant("too much, so that it shows", func() { b.Clause(x.AtLeast(2)) }, need)
		})
		if got != want {
			t.Errorf("needing %q: %d answers, not %d", need, got, want)
		}
	}
}
