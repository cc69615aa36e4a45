package puzzles_test

import (
	"flag"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit/conformance"
	"github.com/cluesat/cluesat/puzzles"
)

var (
	samples = flag.Int("samples", 0, "how many random instances of each puzzle to test")
	seed    = flag.Uint64("seed", 0, "the seed of the first")
	outside = flag.String("outside", "", "an outside solver to compare as well")
)

func TestConformance(t *testing.T) {
	families := make(map[string]bool) // of which a short run takes one genre each
	for _, kind := range puzzles.All() {
		suite := conformance.Suite{Samples: *samples, Seed: *seed, Outside: cluesat.Engine(*outside)}
		if kind.About().Family != "" && suite.Samples == 0 {
			suite.Samples = 8 // the genres are many, and share most of their code
		}
		if testing.Short() {
			if families[kind.About().Family] {
				continue
			}
			families[kind.About().Family] = kind.About().Family != ""
			suite.Samples = 4
		}
		t.Run(kind.About().Name, func(t *testing.T) {
			t.Parallel()
			suite.Run(t, kind)
		})
	}
}
