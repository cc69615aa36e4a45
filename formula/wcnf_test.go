package formula

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/sattest"
)

func TestWCNFInBothForms(t *testing.T) {
	for text, want := range map[string]string{
		"h 1 2 0\n3 -1 0\n2 -2 0\n":                      "o 2\ns OPTIMUM FOUND\nv -1 2 0",
		"c old\np wcnf 2 3 9\n9 1 2 0\n3 -1 0\n2 -2 0\n": "o 2\ns OPTIMUM FOUND\nv -1 2 0",
		"p wcnf 1 2 9\n20 1 0\n8 -1 0\n":                 "o 8\ns OPTIMUM FOUND\nv 1 0",
		"p wcnf 1 2\n7 1 0\n8 -1 0\n":                    "o 7\ns OPTIMUM FOUND\nv -1 0",
		"h 1 0\n5 0\n0 -1 0\n4 1 -1 0\n":                 "o 5\ns OPTIMUM FOUND\nv 1 0",
		"h -1 0\n":                                       "o 0\ns OPTIMUM FOUND\nv -1 0",
	} {
		p, err := WCNF.ParseString(text)
		if err != nil {
			t.Fatal(err)
		}
		if m, _, err := WCNF.Solve(t.Context(), p, cluesat.Options{}); err != nil || WCNF.Format(p, m) != want {
			t.Errorf("%q: got %v and %v, want %q", text, m, err, want)
		}
	}
}

func TestAStoppedSearchKeepsItsBestModel(t *testing.T) {
	var text strings.Builder
	for clause := range sattest.Pigeons(9).Clauses() {
		fmt.Fprintln(&text, 1, inCNF(clause))
	}
	p, err := WCNF.ParseString(text.String())
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, _, err = WCNF.Solve(ctx, p, cluesat.Options{Improved: func(cluesat.Best) { stop() }})
	best, ok := errors.AsType[*cluesat.Unproved](err)
	if !ok || !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	m, _ := best.Value.(sat.Model)
	if !slices.Equal(best.Cost, WCNF.Cost(p, m)) || best.Bound[0] > 1 {
		t.Errorf("got the cost %v and the bound %v, and the optimum is 1", best.Cost, best.Bound)
	}
	if got := WCNF.Unproved(p, m); !strings.Contains(got, "\ns SATISFIABLE\nv ") {
		t.Errorf("it is printed as %q", got)
	}
}

func FuzzWCNF(f *testing.F) {
	f.Add(WCNF.Help.Example)
	f.Add("p wcnf 3 4 9\n9 1 2 3 0\n3 -1 -2 0\n2 -2 0\n4 0\n")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := WCNF.ParseString(text)
		if err != nil || p.Hard.Vars > 10 {
			return
		}
		again, err := WCNF.ParseString(WCNF.Spell(p))
		if err != nil {
			t.Fatal(err)
		}
		var costs []int
		for m := range sattest.Models(p.Hard) {
			costs = append(costs, WCNF.Cost(p, m)[0])
		}
		m, solved, err := WCNF.Solve(t.Context(), again, cluesat.Options{})
		if err != nil || solved != (costs != nil) || solved && WCNF.Cost(p, m)[0] != slices.Min(costs) {
			t.Errorf("got %v and %v, and the models cost %v", m, err, costs)
		}
	})
}
