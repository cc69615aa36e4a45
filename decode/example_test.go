package decode_test

import (
	"bytes"
	"fmt"
	"log"
	"strings"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/sat"
)

func ExampleModel() {
	coins := sat.Sum{Terms: []sat.Term{{Weight: 5, Lit: 1}, {Weight: 20, Lit: 2}}}
	outputs := []sat.Output{{Name: "cents", Values: []sat.Sum{coins}}}
	fmt.Println(decode.Model(outputs, sat.Model{true, true}))
	// Output: map[cents:[25]]
}

func ExampleExport() {
	coins := sat.Sum{Terms: []sat.Term{{Weight: 5, Lit: 1}, {Weight: 20, Lit: 2}}}
	f := &sat.Formula{Vars: 2, Outputs: []sat.Output{{Name: "cents", Values: []sat.Sum{coins}}}}
	f.Add(1, 2)

	var file bytes.Buffer
	if err := (decode.Export{Puzzle: "purse", Instance: "not empty", Formula: f}).Write(&file, decode.DIMACS); err != nil {
		log.Fatal(err)
	}
	fmt.Print(&file)

	// Later, and elsewhere, the file and a solver's output are all that it takes.
	export, err := decode.ReadExport(&file)
	if err != nil {
		log.Fatal(err)
	}
	outcome, err := export.Result(strings.NewReader("s SATISFIABLE\nv -1 2 0\n"))
	fmt.Println(outcome.Values, err)
	// Output:
	// c cluesat format 1
	// c cluesat puzzle purse
	// c cluesat instance "not empty"
	// c cluesat list cents 1
	// c cluesat values 0 5*1 20*2
	// c cluesat end
	// p cnf 2 1
	// 1 2 0
	// map[cents:[20]] <nil>
}
