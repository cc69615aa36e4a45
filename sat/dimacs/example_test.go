package dimacs_test

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/dimacs"
)

func ExampleRead() {
	f, err := dimacs.Read(strings.NewReader("c p show 1 2 0\np cnf 3 2\n1 -3 0\n2 3 0\n"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(slices.Collect(f.Clauses()), f.Show)
	// Output: [[1 -3] [2 3]] [1 2]
}

func ExampleWrite() {
	var f sat.Formula
	rain, wet := f.NewVar(), f.NewVar()
	f.Add(rain.Not(), wet)
	if err := dimacs.Write(os.Stdout, &f, []string{"rain makes things wet"}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// c rain makes things wet
	// p cnf 2 1
	// -1 2 0
}

// The first objective outweighs all of the second.
func ExampleWriteWCNF() {
	f := &sat.Formula{Vars: 3, Objectives: []sat.Sum{sat.Tally(1), sat.Tally(2, 3)}}
	f.Add(1, 2)
	if err := dimacs.WriteWCNF(os.Stdout, f, nil); err != nil {
		log.Fatal(err)
	}
	// Output:
	// p wcnf 3 4 6
	// 6 1 2 0
	// 3 -1 0
	// 1 -2 0
	// 1 -3 0
}
