package bands

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/cover"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// paths lists every way that this machine has of solving a batch.
func paths() map[string]func(Batch, context.Context, []Result) (int, error) {
	all := map[string]func(Batch, context.Context, []Result) (int, error){"portable": Batch.oneByOne}
	for _, k := range kernels() {
		all[k.name] = func(b Batch, ctx context.Context, results []Result) (int, error) {
			return b.inLanes(ctx, k, results)
		}
	}
	return all
}

// samples returns puzzles with no solution, one, and many.
func samples(n int) []Grid {
	random := rand.New(rand.NewPCG(1, 2))
	puzzles := make([]Grid, n)
	for i := range puzzles {
		var seed Grid
		for _, cell := range random.Perm(81)[:6] {
			seed[cell] = uint8(1 + random.IntN(9))
		}
		_ = Solve(context.Background(), &seed, func(solution *Grid) bool {
			for _, cell := range random.Perm(81)[:20+random.IntN(25)] {
				puzzles[i][cell] = solution[cell]
			}
			return false
		})
		if i%3 == 0 {
			puzzles[i][random.IntN(81)] = uint8(1 + random.IntN(9))
		}
	}
	return puzzles
}

func TestCountsMatchClauseLearning(t *testing.T) {
	const limit = 30
	batch := Batch{Puzzles: samples(400), Limit: limit}
	results := make([]Result, len(batch.Puzzles))
	if err := batch.Solve(t.Context(), results); err != nil {
		t.Fatal(err)
	}
	seen := map[uint64]bool{}
	for i, puzzle := range batch.Puzzles {
		var count uint64
		listed := false
		err := cover.FromGrid(shape.Classic(), puzzle[:]).Solve(t.Context(), func(grid []uint8) bool {
			listed = listed || Grid(grid) == results[i].First
			count++
			return count < limit
		})
		if err != nil || count != results[i].Count || (count%limit != 0 && !listed) {
			t.Errorf("%v: got %v, but clause learning finds %d (%v)", puzzle, results[i], count, err)
		}
		seen[count] = true
	}
	if !seen[0] || !seen[1] || !seen[2] || !seen[limit] {
		t.Errorf("the samples have only the counts %v", seen)
	}
}

// A lost deduction leaves every answer right and only costs time, so the number
// of guesses is compared too.
func TestEveryPathSearchesTheSameTree(t *testing.T) {
	batch := Batch{Puzzles: append(samples(2000), Grid{}), Limit: 5}
	want := make([]Result, len(batch.Puzzles))
	wantGuesses, _ := batch.oneByOne(t.Context(), want)
	for name, solve := range paths() {
		got := make([]Result, len(want))
		guesses, err := solve(batch, t.Context(), got)
		if err != nil || !slices.Equal(got, want) || guesses != wantGuesses {
			t.Errorf("%s differs from the portable path: %d guesses against %d (%v)", name, guesses, wantGuesses, err)
		}
	}
}

// Peter Norvig found this grid, whose contradiction backtracking meets only late.
func TestHiddenContradictionIsHandedOver(t *testing.T) {
	var puzzle Grid
	for cell, symbol := range "000005080000601043000000000010500000000106000300000005530000061000000004000000000" {
		puzzle[cell] = uint8(symbol - '0')
	}
	for name, solve := range paths() {
		results := make([]Result, 2)
		guesses, err := solve(Batch{Puzzles: []Grid{puzzle, {}}, Limit: 2}, t.Context(), results)
		if err != nil || results[0].Count != 0 || results[1].Count != 2 || guesses > 2*patience {
			t.Errorf("%s: %v after %d guesses (%v)", name, results, guesses, err)
		}
	}
	if err := Solve(t.Context(), &puzzle, func(*Grid) bool { t.Error("found a solution"); return false }); err != nil {
		t.Error(err)
	}
}

func TestBarredPlace(t *testing.T) {
	batch := Batch{Puzzles: make([]Grid, 81), Limit: 1}
	free := make([]Result, 81)
	if err := batch.Solve(t.Context(), free); err != nil {
		t.Fatal(err)
	}
	for cell, digit := range free[0].First {
		batch.Barred = append(batch.Barred, shape.Place{Cell: cell, Digit: digit})
	}
	for name, solve := range paths() {
		results := make([]Result, 81)
		_, err := solve(batch, t.Context(), results)
		for cell, result := range results {
			if err != nil || result.Count != 1 || result.First[cell] == free[0].First[cell] {
				t.Errorf("%s: barring cell %d gives %v (%v)", name, cell, result, err)
			}
		}
	}
}

func TestEndlessCountStops(t *testing.T) {
	for name, solve := range paths() {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		_, err := solve(Batch{Puzzles: make([]Grid, 20)}, ctx, make([]Result, 20))
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: got %v", name, err)
		}
		cancel()
	}
}

func BenchmarkPaths(b *testing.B) {
	batch := Batch{Puzzles: samples(2000), Limit: 2}
	results := make([]Result, len(batch.Puzzles))
	for name, solve := range paths() {
		b.Run(name, func(b *testing.B) {
			var guesses int
			for b.Loop() {
				guesses, _ = solve(batch, b.Context(), results)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(results)), "ns/puzzle")
			b.ReportMetric(float64(guesses)/float64(len(results)), "guesses/puzzle")
		})
	}
}
