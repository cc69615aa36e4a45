package encode_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"testing"

	"github.com/cluesat/cluesat/encode"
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
	solver := encode.Solver{Settings: encode.Settings{Guarding: encode.GuardCluesAndRules}}
	if clash, err := solver.Clash(t.Context(), model, false); len(clash) != 2 || err != nil {
		t.Errorf("got %v, %v", clash, err)
	}
	if _, err := encode.Clash(t.Context(), func(b *encode.Builder) { b.Bool() }, true); !errors.Is(err, encode.ErrNoClash) {
		t.Errorf("with a solution: %v", err)
	}
}
