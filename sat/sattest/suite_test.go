package sattest_test

import (
	"fmt"
	"testing"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
	"github.com/cluesat/cluesat/sat/outside"
	"github.com/cluesat/cluesat/sat/sattest"
)

func TestGophersat(t *testing.T) {
	sattest.Suite{Backend: gophersat.Backend{}, Linears: true, Rounds: 1000}.Run(t)
}

func TestOutsideSolvers(t *testing.T) {
	for _, name := range outside.Names() {
		t.Run(name, func(t *testing.T) {
			sattest.Require(t, name)
			backend, err := outside.Find(name)
			if err != nil {
				t.Fatal(err)
			}
			sattest.Suite{Backend: backend, Rounds: 15}.Run(t)
		})
	}
}

func ExampleCount() {
	f := &sat.Formula{Vars: 3, Show: []sat.Lit{1, 2}}
	f.Add(1, 3)
	f.Add(2, -3)
	fmt.Println(sattest.Count(f))
	// Output: 3
}
