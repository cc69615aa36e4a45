package bdd_test

import (
	"context"
	"fmt"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/bdd"
)

// Of the ways to toss 100 coins, count those without two heads in a row.
func ExampleCount() {
	f := &sat.Formula{Vars: 100}
	for coin := sat.Lit(1); coin < 100; coin++ {
		f.Add(coin.Not(), (coin + 1).Not())
	}
	fmt.Println(bdd.Count(context.Background(), f, 0))
	// Output: 927372692193078999176 <nil>
}
