package belief

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// weighByListing returns the probability of each colour in each cell of the first
// row, over all its arrangements.
func weighByListing(g *line.Grid, n *Network) map[[2]int]float64 {
	cover, total := map[[2]int]float64{}, 0.0
	row := make([]uint8, g.Width)
	var paint func(x int, weight float64)
	paint = func(x int, weight float64) {
		if x < len(row) {
			for row[x] = 0; int(row[x]) <= g.Colours; row[x]++ {
				if colour := row[x]; g.Cells[x].Allows(colour) && colour == 0 {
					paint(x+1, weight)
				} else if g.Cells[x].Allows(colour) {
					paint(x+1, weight*n.about(x)[colour].tilt)
				}
			}
			return
		}
		if rows, _ := line.Clues(len(row), row); slices.Equal(rows[0].Lengths, g.Lines[0].Lengths) && slices.Equal(rows[0].Colours, g.Lines[0].Colours) {
			total += weight
			for i, colour := range row {
				cover[[2]int{i, int(colour)}] += weight
			}
		}
	}
	paint(0, 1)
	for key := range cover {
		cover[key] /= total
	}
	return cover
}

func TestALineAnswersWithItsExactProbabilities(t *testing.T) {
	const size = 8
	r := rand.New(rand.NewPCG(1, 1))
	checked := 0
	for trial := range 400 {
		picture := make([]uint8, size*size)
		for i := range picture {
			if r.IntN(3) == 0 {
				picture[i] = uint8(1 + r.IntN(1+trial%2))
			}
		}
		g := line.NewGrid(line.Clues(size, picture))
		if !g.Settle(t.Context()) || g.Unknown == 0 || g.Open()[0] >= size {
			continue
		}
		n := New(g)
		n.Shake()
		n.listen(&g.Lines[0], g.Cells, 1)
		n.scale.weigh(size, n.runs[0], g.Windows()[0], n.starts[0])
		want := weighByListing(g, n)
		for k := range g.Colours {
			for i, got := range n.scale.cover[k*n.scale.layerSize:][:size] {
				if math.Abs(got-want[[2]int{i, k + 1}]) > 1e-9 {
					t.Fatalf("clue %v, cells %v: cell %d has colour %d with probability %v, want %v", g.Lines[0].Clue, g.Cells[:size], i, k+1, got, want)
				}
			}
		}
		checked++
	}
	if checked < 100 {
		t.Errorf("only %d lines were open", checked)
	}
}

func TestBeliefsFindWhatLineSolvingCannot(t *testing.T) {
	picture := []uint8{1, 0, 0, 1, 0, 1, 1, 0}
	g := line.NewGrid(line.Clues(4, picture))
	g.Settle(t.Context())
	n := New(g)
	n.Refine(t.Context(), g.Cells, g.Windows(), 20)
	for cell, colour := range picture {
		if p := n.Probability(cell, 1); g.Cells[cell].Known() || (p > 0.5) != (colour == 1) {
			t.Errorf("cell %d, which is %d, has probability %v", cell, colour, p)
		}
	}
}
