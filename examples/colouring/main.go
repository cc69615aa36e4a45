// Colouring colours the graph in a DIMACS .col file, or one that it makes up, with
// as few colours as it can. Ctrl-C prints the best colouring so far.
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/signal"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/examples/models"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(files []string) error {
	graph := models.RandomGraph(rand.New(rand.NewPCG(1, 1)), 100, 20)
	if len(files) > 0 {
		text, err := os.ReadFile(files[0])
		if err != nil {
			return err
		}
		if graph, err = models.ParseGraph(string(text)); err != nil {
			return err
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	best, err := encode.Solve(ctx, graph.Model)
	if err != nil {
		return err
	}
	fmt.Println(best.Answer("colour"))
	fmt.Printf("%d colours, bound %d, optimal %t\n", best.Objectives[0], best.Bounds[0], best.Optimal)
	return nil
}
