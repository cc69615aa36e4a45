package battleship

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
)

func TestCoverageAgreesWithTheSATRoute(t *testing.T) {
	for seed := range uint64(40) {
		in := must.Parse(t, sample(rand.New(rand.NewPCG(seed, 0))))
		want := map[Cell]int64{}
		for p, err := range Puzzle.Answers(t.Context(), in, cluesat.Options{Engine: cluesat.Gophersat}) {
			if err != nil {
				t.Fatal(err)
			}
			for c := range p.cells() {
				want[c]++
			}
		}
		got, err := Cover(t.Context(), in)
		if err != nil {
			t.Fatal(err)
		}
		for i := range in.Size * in.Size {
			if c := in.cell(i); got.Cells[c.Row][c.Column].Int64() != want[c] {
				t.Fatalf("%s\n%v has %v, want %d", spell(in), c, got.Cells[c.Row][c.Column], want[c])
			}
		}
	}
}

func TestHeatMapShowsPercentages(t *testing.T) {
	report, err := survey(t.Context(), must.Parse(t, "3/0 1/B2"), cluesat.Work{})
	if err != nil {
		t.Fatal(err)
	}
	var svg strings.Builder
	if err := report.Picture.WriteSVG(&svg); err != nil {
		t.Fatal(err)
	}
	if got := strings.Count(svg.String(), ">25<"); got != 8 {
		t.Errorf("%d cells say 25, want the 8 around the miss", got)
	}
}
