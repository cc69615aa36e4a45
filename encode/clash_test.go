package encode_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

func ExampleClash() {
	clash, err := encode.Clash(context.Background(), func(b *encode.Builder) {
		design, build, test := b.Int(1, 5), b.Int(1, 5), b.Int(1, 5)
		b.Rule("one step after another", func() {
			b.Less(design, build)
			b.Less(build, test)
		})
		b.Clue("no design before Wednesday", func() { b.Clause(design.AtLeast(3)) })
		b.Clue("no building on Monday", func() { b.Clause(-build.Is(1)) })
		b.Clue("no testing on Friday", func() { b.Clause(-test.Is(5)) })
	}, true)
	if err != nil {
		log.Fatal(err)
	}
	for _, group := range clash {
		fmt.Println(group.Name)
	}
	// Output:
	// no design before Wednesday
	// no testing on Friday
}

func TestClashNamesRulesOnRequest(t *testing.T) {
	model := func(b *encode.Builder) {
		x := b.Bool()
		b.Rule("x", func() { b.Clause(x) })
		b.Clue("not x", func() { b.Clause(-x) })
	}
	built, err := encode.Build(t.Context(), encode.Settings{Guarding: encode.GuardCluesAndRules}, model)
	if err != nil {
		t.Fatal(err)
	}
	if clash, err := built.Clash(t.Context(), gophersat.Backend{}, false); len(clash) != 2 || err != nil {
		t.Errorf("got %v, %v", clash, err)
	}
	if _, err := encode.Clash(t.Context(), func(b *encode.Builder) { b.Bool() }, true); !errors.Is(err, encode.ErrNoClash) {
		t.Errorf("with a solution: %v", err)
	}
}

func ExampleBuilt_Extend() {
	ctx := context.Background()
	var x, y encode.Int
	built, err := encode.Build(ctx, encode.Settings{Guarding: encode.GuardClues}, func(b *encode.Builder) {
		x, y = b.Int(1, 9), b.Int(1, 9)
		b.Clue("x + y = 17", func() { b.Exactly(x.Sum().Plus(y.Sum()), 17) })
		b.Clue("x < y", func() { b.Less(x, y) })
	})
	if err != nil {
		log.Fatal(err)
	}
	session, err := sat.NewSession(ctx, encode.Backend(gophersat.Backend{}, encode.Encodings{}), built.Formula)
	if err != nil {
		log.Fatal(err)
	}
	m, err := session.Solve(ctx, built.Assumptions()...)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(x.Value(m), y.Value(m))

	err = built.Extend(ctx, func(b *encode.Builder) {
		b.Clue("y is even", func() { b.Clause(y.Is(2), y.Is(4), y.Is(6), y.Is(8)) })
	})
	if err != nil {
		log.Fatal(err)
	}
	m, err = session.Solve(ctx, built.Assumptions()...)
	fmt.Println(m != nil, len(built.Groups(session.Core())), err)
	// Output:
	// 8 9
	// false 3 <nil>
}
