// Roster puts 30 nurses on shifts for four weeks, as well as it can in ten seconds.
package main

import (
	"context"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/examples/models"
)

func main() {
	ward := models.NewWard(30, 28)
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	solver := encode.Solver{Improved: func(s encode.Solution) { log.Println("cost", s.Objectives[0]) }}
	best, err := solver.Solve(ctx, ward.Model)
	cancel()
	if err != nil {
		log.Fatal(err)
	}
	for days := range slices.Chunk(best.Answer("shift"), ward.Days) {
		for _, shift := range days {
			fmt.Printf("%c", ".ELN"[shift])
		}
		fmt.Println()
	}
	fmt.Printf("cost %d, bound %d, optimal %t\n", best.Objectives[0], best.Bounds[0], best.Optimal)
}
