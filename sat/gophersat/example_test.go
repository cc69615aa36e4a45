package gophersat_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

func Example() {
	ctx := context.Background()
	f := &sat.Formula{Vars: 2}
	f.Add(1, 2)
	solver, err := gophersat.Backend{}.Load(ctx, f)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solver.Solve(ctx, -1))
	solver.Add(-2)
	fmt.Println(solver.Solve(ctx, -1))
	fmt.Println(solver.Solve(ctx))
	// Output:
	// SATISFIABLE <nil>
	// UNSATISFIABLE <nil>
	// SATISFIABLE <nil>
}
