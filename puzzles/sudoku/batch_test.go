package sudoku

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/cli"
	"github.com/cluesat/cluesat/internal/batch"
)

// mixedBatch returns puzzles of several sizes, most 9×9, with every verdict.
func mixedBatch(t *testing.T, n int) []Instance {
	t.Helper()
	random := rand.New(rand.NewPCG(2, 3))
	var instances []Instance
	for len(instances) < n {
		in := must.Parse(t, sample(random))
		if len(in.Givens) == classicCells || len(instances)%200 == 100 {
			instances = append(instances, in)
		}
	}
	return instances
}

func TestSolveBatchMatchesTheSATRoute(t *testing.T) {
	instances := mixedBatch(t, 150)
	got, err := Puzzle.SolveBatch(t.Context(), instances, cluesat.Options{Limit: 3})
	want, satErr := Puzzle.SolveBatch(t.Context(), instances, cluesat.Options{Limit: 3, Engine: cluesat.Gophersat})
	if err = errors.Join(err, satErr); err != nil {
		t.Fatal(err)
	}
	for i, in := range instances {
		if got[i].Count != want[i].Count || got[i].Count == 1 && !slices.Equal(got[i].First, want[i].First) {
			t.Errorf("%v: got %v, want %v", in.Givens, got[i], want[i])
		}
	}
}

func TestSolveBatchChecksInstancesAndAnswers(t *testing.T) {
	instances := mixedBatch(t, 10)
	if _, err := Puzzle.SolveBatch(t.Context(), append(instances, Instance{}), cluesat.Options{}); !errors.Is(err, cluesat.ErrUsage) {
		t.Errorf("with a bad instance: %v", err)
	}
	broken := *Puzzle
	broken.Batch = &batch.Hooks[Instance, Grid]{
		Solve: func(_ context.Context, _ []Instance, _ int, tallies []cluesat.Tally[Grid]) error {
			tallies[0] = cluesat.Tally[Grid]{Count: 1, First: gridOf(solutionLine)}
			return nil
		},
	}
	if _, err := broken.SolveBatch(t.Context(), instances, cluesat.Options{}); !errors.Is(err, cluesat.ErrInvalid) {
		t.Errorf("with a broken solver: %v", err)
	}
}

// command runs a command line, and returns its exit code and all that it wrote.
func command(t *testing.T, p cluesat.Kind, input, args string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	app := cli.App{Name: "cluesat", Puzzles: []cluesat.Kind{p}}
	code := app.Run(t.Context(), strings.Fields(args), strings.NewReader(input), &stdout, &stderr)
	return fmt.Sprintf("%s\n%s\nexit %d", &stdout, &stderr, code)
}

func TestBundlesChangeNoOutput(t *testing.T) {
	var input strings.Builder
	for i, in := range mixedBatch(t, 700) {
		switch i {
		case 20:
			input.WriteString("\n# a title\n")
		case 30:
			input.WriteString(puzzleLine[1:] + "\n")
		case 40:
			input.WriteString(strings.Repeat(".", 40) + solutionLine[40:] + "\r\n") // thousands of solutions
		}
		switch {
		case len(in.Givens) != classicCells, 100 < i && i < 130:
			fmt.Fprintf(&input, "\n%s\n\n", spell(in))
		case 130 <= i && i < 140:
			fmt.Fprintf(&input, "Grid %d\n%s\n\n", i, appendLine(nil, in, nil))
		default:
			fmt.Fprintf(&input, "%d,%s\n", i, appendLine(nil, in, nil))
		}
	}
	oneByOne := *Puzzle
	oneByOne.Batch = nil
	for _, args := range []string{
		"solve sudoku --format line", "solve sudoku --format line --limit 1", "solve sudoku --limit 2",
		"solve sudoku --format json --limit 1", "count sudoku",
		"generate sudoku --seed 1 --number 20 --symmetric --difficulty easy",
	} {
		want := command(t, &oneByOne, input.String(), args)
		if len(want) < 1000 || !strings.HasPrefix(args, "generate") && !strings.HasSuffix(want, "exit 2") {
			t.Fatalf("%s gave %s", args, want)
		}
		for _, jobs := range []string{" -j 1", " -j 3"} {
			if got := command(t, Puzzle, input.String(), args+jobs); got != want {
				t.Errorf("%s%s differs in bundles", args, jobs)
			}
		}
	}
}

func TestLineGivesBackAPuzzleWithNoSolution(t *testing.T) {
	zeros := "99" + puzzleLine[2:]
	dots := strings.ReplaceAll(zeros, "0", ".")
	got := command(t, Puzzle, strings.Repeat(zeros+"\n"+dots+"\n"+puzzleLine+"\n", 5), "solve sudoku --format line")
	if want := strings.Repeat(zeros+"\tnone\n"+dots+"\tnone\n"+solutionLine+"\tunique\n", 5); !strings.HasPrefix(got, want) {
		t.Errorf("got\n%s", got)
	}
}
