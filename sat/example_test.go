package sat_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

func ExampleSolve() {
	var f sat.Formula
	rain, wet := f.NewVar(), f.NewVar()
	f.Add(rain.Not(), wet)
	f.Add(rain)

	m, err := sat.Solve(context.Background(), gophersat.Backend{}, &f)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Holds(wet))
	// Output: true
}

func ExampleCount() {
	f := &sat.Formula{Vars: 5}
	f.AddLinear(sat.Tally(1, 2, 3, 4, 5), 2, 2)

	fmt.Println(sat.Count(context.Background(), gophersat.Backend{}, f))

	f.Show = []sat.Lit{1, 2}
	fmt.Println(sat.Count(context.Background(), gophersat.Backend{}, f))
	// Output:
	// 10 <nil>
	// 4 <nil>
}

func ExampleMinimize() {
	var f sat.Formula
	bus, train, taxi := f.NewVar(), f.NewVar(), f.NewVar()
	f.Add(bus, taxi)
	f.Add(train, taxi)
	var fare sat.Sum
	fare.Add(3, bus)
	fare.Add(5, train)
	fare.Add(7, taxi)
	f.Objectives = []sat.Sum{fare}

	m, err := sat.Minimize(context.Background(), gophersat.Backend{}, &f)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(fare.Value(m), m.Holds(taxi))
	// Output: 7 true
}
