package formula_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/formula"
)

func Example() {
	f, err := formula.CNF.ParseString("p cnf 70 2\n1 -2 0\n2 3 0\n")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(formula.CNF.Count(context.Background(), f, cluesat.Options{Engine: cluesat.BDD}))
	// Output: 590295810358705651712 <nil>
}
