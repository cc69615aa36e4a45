package outside_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/outside"
)

func Example() {
	cadical, err := outside.Find("cadical")
	if err != nil {
		log.Fatal(err)
	}
	f := &sat.Formula{Vars: 3}
	f.Add(1, 2, 3)
	fmt.Println(sat.Count(context.Background(), cadical, f))
}

func ExampleNames() {
	fmt.Println(outside.Names())
	// Output: [cadical kissat minisat cryptominisat5 picosat clasp]
}
