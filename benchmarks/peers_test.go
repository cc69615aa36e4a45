package benchmarks

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/measure"
	"github.com/cluesat/cluesat/puzzles/nonogram"
	"github.com/cluesat/cluesat/puzzles/pencil"
	"github.com/cluesat/cluesat/puzzles/queens"
	"github.com/cluesat/cluesat/puzzles/sudoku"
)

var samples = flag.Int("samples", 0, "how many random instances of each puzzle to give each peer as well")

// trials are the suite's small tasks, some that specialists take, and the puzzles' own samples.
func trials() []measure.Task {
	const twoWays = "2..4975838356214974973582169427138657..584329358962174689245731174836952523179648"
	tasks := slices.Concat(
		slices.DeleteFunc(Suite().Tasks, func(task measure.Task) bool { return task.Size != small }),
		tasksOf(sudoku.Puzzle, []row{
			{small, "two solutions", unique, typed(twoWays)},
			{small, "two solutions", count, typed(twoWays)},
			{small, "none", unique, spoiledSudoku(generated(9))},
			{bulk, "batch", unique, many(3, 9)},
			{bulk, "batch", one, many(3, 9)},
		}),
		tasksOf(nonogram.Puzzle, []row{
			{small, "two solutions", unique, typed("2 3/1/1/1/0/1")},
			{bulk, "tournament size", one, noise(25, 60, 1)},
			{bulk, "none", one, spoiledNonogram(generated(25))},
		}),
		tasksOf(queens.Puzzle, []row{{small, "6", all, typed("6")}, {bulk, "15", count, typed("15")}}),
	)
	for _, g := range pencil.Genres() {
		tasks = append(tasks, tasksOf(g.Puzzle(), []row{{small, "example", unique, typed(g.Example)}})...)
	}
	for _, task := range generatorTasks() {
		if task.Order.Number = 1; task.Size == usual && task.Kind != nonogram.Puzzle {
			tasks = append(tasks, task)
		}
	}
	sample := func(_ context.Context, kind cluesat.Kind, random *rand.Rand) ([]cluesat.Instance, error) {
		return just(kind.Instance(kind.SampleText(random)))
	}
	for _, kind := range ownPuzzles() {
		for i := range *samples {
			question := measure.Solving()[i%len(measure.Solving())]
			if kind.Abilities().Cost {
				question = one
			}
			tasks = append(tasks, tasksOf(kind, []row{{small, fmt.Sprint("sample ", i), question, sample}})...)
		}
	}
	return tasks
}

func TestInstalledPeersAnswerRightly(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts many slow programs")
	}
	for _, peer := range Suite().Peers {
		t.Run(peer.Name, func(t *testing.T) {
			t.Parallel()
			calls := peer.Find(t.Context())
			if calls == nil {
				t.Skip("not installed")
			}
			for _, puzzle := range peer.Puzzles {
				t.Run(puzzle, func(t *testing.T) {
					try(t, measure.Contender{Name: peer.Name, Generates: peer.Generates, Calls: calls}, puzzle)
				})
			}
		})
	}
}

func try(t *testing.T, peer measure.Contender, puzzle string) {
	plan := measure.Plan{
		Tasks:      slices.DeleteFunc(trials(), func(task measure.Task) bool { return task.Kind.About().Name != puzzle }),
		Contenders: []measure.Contender{peer}, Runs: 1, Cap: time.Minute,
	}
	report, err := plan.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if len(report.Rows) == 0 {
		t.Skip("this build takes none of the tasks")
	}
	for _, row := range report.Rows {
		if result := row.Results[0]; result.Status != measure.Solved {
			i := slices.IndexFunc(plan.Tasks, func(task measure.Task) bool { return task.Name == row.Name })
			instances, _ := plan.Tasks[i].Instances(t.Context(), plan.Seed)
			t.Errorf("%s (%s): %s: %s\n%.300q", row.Name, row.Question, result.Status, result.Cause, instances)
		}
	}
}
