// Jobshop schedules the job shop in a file of the OR-Library, or one that it makes
// up. Ctrl-C prints the best schedule so far.
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/signal"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/examples/models"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(files []string) error {
	shop := models.RandomShop(rand.New(rand.NewPCG(1, 1)), 10, 10)
	if len(files) > 0 {
		text, err := os.ReadFile(files[0])
		if err != nil {
			return err
		}
		if shop, err = models.ParseShop(string(text)); err != nil {
			return err
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	best, err := encode.Solve(ctx, shop.Model)
	if err != nil {
		return err
	}
	for starts := range slices.Chunk(best.Answer("start"), len(shop[0])) {
		fmt.Println(starts)
	}
	fmt.Printf("makespan %d, bound %d, optimal %t\n", best.Objectives[0], best.Bounds[0], best.Optimal)
	return nil
}
