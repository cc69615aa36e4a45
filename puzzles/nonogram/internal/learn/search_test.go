package learn

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

func randomClues(r *rand.Rand, width, height, colours int, density float64) (rows, columns []line.Clue) {
	picture := make([]uint8, width*height)
	for i := range picture {
		if r.Float64() < density {
			picture[i] = uint8(1 + r.IntN(colours))
		}
	}
	return line.Clues(width, picture)
}

func black(lists [][]int) (clues []line.Clue) {
	for _, lengths := range lists {
		clues = append(clues, line.Clue{Lengths: lengths, Colours: slices.Repeat([]uint8{1}, len(lengths))})
	}
	return clues
}

func same(a, b line.Clue) bool {
	return slices.Equal(a.Lengths, b.Lengths) && slices.Equal(a.Colours, b.Colours)
}

// solutions returns up to limit solutions, having checked that they are right and distinct.
func solutions(t *testing.T, rows, columns []line.Clue, limit int) []string {
	t.Helper()
	g := line.NewGrid(rows, columns)
	if !g.Settle(t.Context()) {
		return nil
	}
	var all []string
	err := Search(t.Context(), g, func(filled []uint8) bool {
		r, c := line.Clues(len(columns), filled)
		if !slices.EqualFunc(r, rows, same) || !slices.EqualFunc(c, columns, same) {
			t.Fatalf("rows %v, columns %v: wrong solution %v", rows, columns, filled)
		}
		all = append(all, string(filled))
		return len(all) < limit
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(all)))) != len(all) {
		t.Fatalf("rows %v, columns %v: a solution came twice", rows, columns)
	}
	return all
}

// countByBacktracking counts up to limit solutions, and learns nothing.
func countByBacktracking(ctx context.Context, g *line.Grid, limit int) int {
	if !g.Settle(ctx) {
		return 0
	}
	open, count := g.Open(), 0
	if len(open) == 0 {
		return 1
	}
	for colour := range uint8(g.Colours + 1) {
		if count < limit && g.Cells[open[0]].Allows(colour) {
			g.Suppose(func() {
				g.Set(open[0], line.Only(colour))
				count += countByBacktracking(ctx, g, limit-count)
			})
		}
	}
	return count
}

func TestSearchAgreesWithBacktracking(t *testing.T) {
	const limit = 100
	r := rand.New(rand.NewPCG(1, 1))
	for trial := range 600 {
		width, height := 1+r.IntN(13), 1+r.IntN(13)
		rows, columns := randomClues(r, width, height, 1+trial%5, 0.2+0.3*r.Float64())
		if trial%2 == 0 { // often leaves no solution, though the totals agree
			i, j := r.IntN(height), r.IntN(height)
			rows[i], rows[j] = rows[j], rows[i]
		}
		want := countByBacktracking(t.Context(), line.NewGrid(rows, columns), limit)
		if got := len(solutions(t, rows, columns, limit)); got != want {
			t.Fatalf("rows %v, columns %v: %d solutions, want %d", rows, columns, got, want)
		}
	}
}

// dominoes returns the n-Dom puzzle of Jan Wolter's survey of solvers: a staircase
// of bars with one solution, which takes a long proof.
func dominoes(n int) (rows, columns [][]int) {
	rows = slices.Concat([][]int{{3}, {1}}, slices.Repeat([][]int{{3, 1}, {1}}, n-1), [][]int{{1}})
	columns = slices.Concat([][]int{{1}}, slices.Repeat([][]int{{1}, {1, 3}}, n-1), [][]int{{1}, {3}})
	return rows, columns
}

func TestLongProof(t *testing.T) {
	rows, columns := dominoes(9)
	if got := len(solutions(t, black(rows), black(columns), 2)); got != 1 {
		t.Errorf("%d solutions, want 1", got)
	}
}

func TestPermutations(t *testing.T) {
	ones := slices.Repeat(black([][]int{{1}}), 7)
	if got := len(solutions(t, ones, ones, 6000)); got != 5040 {
		t.Errorf("%d solutions, want 7! = 5040", got)
	}
}

func TestHardPuzzlesComeOutTheSameEachTime(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 5 {
		rows, columns := randomClues(r, 25, 25, 1, 0.37)
		first := solutions(t, rows, columns, 3)
		if len(first) == 0 || !reflect.DeepEqual(first, solutions(t, rows, columns, 3)) {
			t.Fatalf("rows %v, columns %v: no solution, or two searches differ", rows, columns)
		}
	}
}

func TestSearchStopsWithItsContext(t *testing.T) {
	ones := slices.Repeat(black([][]int{{1}}), 30)
	g := line.NewGrid(ones, ones)
	g.Settle(t.Context())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	found := 0
	err := Search(ctx, g, func([]uint8) bool {
		cancel()
		found++
		return true
	})
	if found != 1 || err != nil {
		t.Errorf("%d solutions came, though the first ended the context: %v", found, err)
	}
}

func TestSettingUpStops(t *testing.T) {
	ones := slices.Repeat(black([][]int{{1}}), 100)
	ctx := &puzzletest.Fuse{Context: t.Context(), Left: 1}
	if _, err := newSolver(ctx, line.NewGrid(ones, ones)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}
