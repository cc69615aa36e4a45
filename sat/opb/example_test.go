package opb_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/opb"
)

func ExampleRead() {
	f, err := opb.Read(strings.NewReader("+2 x1 +3 x2 +4 ~x3 >= 5 ;\n"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", f.Linears[0])
	// Output: {Terms:[{Weight:2 Lit:1} {Weight:3 Lit:2} {Weight:4 Lit:-3}] Min:5 Max:9}
}

func ExampleWrite() {
	f := &sat.Formula{Vars: 4, Objectives: []sat.Sum{sat.Tally(1, 2)}}
	f.Add(1, -3)
	f.AddLinear(sat.Tally(1, 2, 3, 4), 2, 2)
	if err := opb.Write(os.Stdout, f, nil); err != nil {
		log.Fatal(err)
	}
	// Output:
	// * #variable= 4 #constraint= 3
	// min: +1 x1 +1 x2 ;
	// +1 x1 -1 x3 >= 0 ;
	// +1 x1 +1 x2 +1 x3 +1 x4 >= 2 ;
	// -1 x1 -1 x2 -1 x3 -1 x4 >= -2 ;
}
