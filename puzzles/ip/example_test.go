package ip_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/ip"
)

func Example() {
	pieces := ip.Pieces{".0.", "00", "1", "2.0"}
	for address, err := range ip.Puzzle.Answers(context.Background(), pieces, cluesat.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(address)
	}
	// Output:
	// 100.0.2.0
	// 2.0.0.100
}
