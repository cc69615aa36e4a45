package belief

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// weighByListing returns the probability of each cell over all arrangements of a line.
func weighByListing(clue []int, cells []line.Cell, odds []float64) []float64 {
	cover, total := make([]float64, len(cells)), 0.0
	filled := make([]bool, len(cells))
	for bits := range 1 << len(cells) {
		weight := 1.0
		for i, cell := range cells {
			filled[i] = bits>>i&1 == 1
			if cell != line.Unknown && filled[i] != (cell == line.Filled) {
				weight = 0
			} else if filled[i] {
				weight *= odds[i]
			}
		}
		if rows, _ := line.Clues(len(cells), filled); !slices.Equal(rows[0], clue) {
			continue
		}
		total += weight
		for i := range cover {
			cover[i] += weight * float64(bits>>i&1)
		}
	}
	for i := range cover {
		cover[i] /= total
	}
	return cover
}

func TestALineAnswersWithItsExactProbabilities(t *testing.T) {
	const size = 8
	r := rand.New(rand.NewPCG(1, 1))
	checked := 0
	for range 150 {
		picture := make([]bool, size*size)
		for i := range picture {
			picture[i] = r.IntN(5) < 2
		}
		g := line.NewGrid(line.Clues(size, picture))
		g.Settle(t.Context())
		if !slices.Contains(g.Cells[:size], line.Unknown) {
			continue
		}
		n, odds := New(g), make([]float64, size)
		n.Shake()
		for i := range odds {
			odds[i] = n.beliefs[i].tilt
		}
		n.update(0, g.Cells, g.Windows()[0])
		for i, want := range weighByListing(g.Lines[0].Clue, g.Cells[:size], odds) {
			if got := n.scale.cover[i]; math.Abs(got-want) > 1e-9 {
				t.Fatalf("clue %v, cells %v: cell %d has probability %v, want %v", g.Lines[0].Clue, g.Cells[:size], i, got, want)
			}
		}
		checked++
	}
	if checked < 50 {
		t.Errorf("only %d lines were open", checked)
	}
}

func TestBeliefsFindWhatLineSolvingCannot(t *testing.T) {
	g := line.NewGrid([][]int{{1, 1}, {2}, {}, {}}, [][]int{{1}, {1}, {1}, {1}})
	g.Settle(t.Context())
	n := New(g)
	n.Refine(t.Context(), g.Cells, g.Windows(), 20)
	for cell, c := range "#..#.##." {
		if p := n.Probability(cell); g.Cells[cell] != line.Unknown || (p > 0.5) != (c == '#') {
			t.Errorf("cell %d, which is %c, has probability %v", cell, c, p)
		}
	}
}
