package battleship

import (
	"math/rand/v2"
	"slices"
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
			for _, s := range p {
				for c := range s.cells() {
					want[c]++
				}
			}
		}
		got, err := Cover(t.Context(), in)
		if err != nil {
			t.Fatal(err)
		}
		for i := range in.area() {
			if c := in.cell(i); got.Cells[c.Row][c.Column].Int64() != want[c] {
				t.Fatalf("%s\n%v has %v, want %d", spell(in), c, got.Cells[c.Row][c.Column], want[c])
			}
		}
	}
}

func TestAGameNeverShootsTwice(t *testing.T) {
	for _, text := range []string{"6x5/1 1 1", "5x4/1 1 1/touching"} {
		in := must.Parse(t, text)
		fleet := Placement{{Cell{0, 0}, 3, true}, {Cell{1, 2}, 2, false}, {Cell{3, 4}, 1, false}}
		for len(in.Hits) < 6 {
			c, err := Cover(t.Context(), in)
			if err != nil || len(c.Best()) == 0 || !slices.Contains(in.unshot(), c.Best()[0]) {
				t.Fatalf("%s: proposes %v, %v", spell(in), c.Best(), err)
			}
			if shot := c.Best()[0]; fleet.Holds(shot) {
				in.Hits = append(in.Hits, shot)
			} else {
				in.Misses = append(in.Misses, shot)
			}
		}
		if c, _ := Cover(t.Context(), in); len(c.Best()) > 0 {
			t.Errorf("%s: proposes %v after the last hit", spell(in), c.Best())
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
