package encode_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

func TestBuildStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := encode.Build(ctx, encode.Settings{}, func(b *encode.Builder) {
		lits := b.Bools(20_000)
		cancel()
		b.Count(lits...)
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got the error %v", err)
	}
}

// The first clue makes the literals for x's bounds, which the second needs too.
func TestDroppingAClueLeavesTheOthersWhole(t *testing.T) {
	eachEncoding(t, integers, func(t *testing.T, e encode.Encodings) {
		for dropped, want := range map[string]int{"": 2, "range": 3, "low": 5, "high": 5, "implied": 2} {
			keep := func(g encode.Group) bool { return g.Name != dropped }
			built, err := encode.Build(t.Context(), encode.Settings{Encodings: e, Keep: keep}, func(b *encode.Builder) {
				x := b.Int(1, 9)
				b.Rule("range", func() { b.Clause(-x.Is(5)) })
				b.Clue("low", func() { b.Clause(x.AtLeast(4)) })
				b.Clue("high", func() { b.Clause(x.AtMost(6)) })
				b.Redundant("implied", func() { b.AtLeast(x.Sum(), 1) })
				b.Answer("x", x)
			})
			if err != nil {
				t.Fatal(err)
			}
			if got := len(allModels(t, built.Formula, e)); got != want {
				t.Errorf("without %q there are %d answers, want %d", dropped, got, want)
			}
		}
	})
}

func TestBuildTakesTheFirstShortcutThatSuits(t *testing.T) {
	for shortcut, want := range map[encode.Shortcut][]string{
		encode.NoShortcut:  nil,
		encode.ForListing:  {"symmetry"},
		encode.ForCounting: {"classes"},
	} {
		var taken []string
		built, err := encode.Build(t.Context(), encode.Settings{Shortcut: shortcut}, func(b *encode.Builder) {
			b.CountByClasses(func() encode.Classes {
				taken = append(taken, "classes")
				return encode.Classes{By: []sat.Lit{b.Bool()}}
			})
			b.BreakSymmetry(func() { taken = append(taken, "symmetry") })
		})
		if err != nil || !slices.Equal(taken, want) || (built.Classes != nil) != (want != nil) {
			t.Errorf("shortcut %d: took %v with the error %v, want %v", shortcut, taken, err, want)
		}
	}
}
