package benchmarks

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/measure"
	"github.com/cluesat/cluesat/puzzles"
)

// ownPuzzles returns the puzzles that have tasks of their own, which the genres do not.
func ownPuzzles() []cluesat.Kind {
	return slices.DeleteFunc(puzzles.All(), func(kind cluesat.Kind) bool { return kind.About().Family != "" })
}

func TestEveryPuzzleHasEachSizeAndItsModels(t *testing.T) {
	suite := Suite()
	for _, kind := range ownPuzzles() {
		name := kind.About().Name
		for _, size := range []measure.Size{small, usual, large} {
			i := slices.IndexFunc(suite.Tasks, func(task measure.Task) bool { return task.Kind == kind && task.Size == size })
			if i < 0 {
				t.Fatalf("%s has no %s task", name, size)
			}
			toolkits := []toolkit{clingo(), miniZinc()}
			if suite.Tasks[i].Group != "" {
				toolkits = append(toolkits, cpSAT())
			}
			for _, toolkit := range toolkits {
				if !slices.Contains(toolkit.peer().Puzzles, name) {
					t.Errorf("%s has no model of %s", toolkit.name, name)
				}
			}
		}
	}
}

func TestTasksFollowTheirSeedsAndTheirNames(t *testing.T) {
	fresh := 0
	for _, task := range Suite().Tasks {
		if task.Size != small && task.Size != usual || task.Question == measure.Generate {
			continue
		}
		var made []cluesat.Instance
		for _, seed := range []uint64{1, 1, 2} {
			instances, err := task.Instances(t.Context(), seed)
			if err != nil {
				t.Fatalf("%s: %v", task.Title(), err)
			}
			made = append(made, instances[0])
		}
		if made[0].String() != made[1].String() {
			t.Errorf("%s differs for one seed", task.Title())
		}
		if made[0].String() != made[2].String() {
			fresh++
		}
		solvable := false
		for _, err := range made[2].Answers(t.Context(), cluesat.Options{Limit: 1}) {
			solvable = err == nil
		}
		if solvable == strings.Contains(task.Name, "impossible") {
			t.Errorf("%s: solvable is %t", task.Title(), solvable)
		}
	}
	if fresh < len(ownPuzzles()) {
		t.Errorf("only %d tasks change with the seed", fresh)
	}
}

func TestNonsenseFromAToolkitIsAWrongAnswer(t *testing.T) {
	tasks := Suite().Tasks
	for _, tr := range translators() {
		first := tasks[slices.IndexFunc(tasks, func(task measure.Task) bool { return task.Kind.About().Name == tr.puzzle })]
		instances, err := first.Instances(t.Context(), 1)
		if err != nil {
			t.Fatal(err)
		}
		translated, err := tr.translate(instances[0])
		if err != nil {
			t.Fatal(err)
		}
		for _, x := range [][]int{nil, slices.Repeat([]int{99999}, translated.length)} {
			if got := translated.answer(x); !errors.Is(got.err, cluesat.ErrWrong) {
				t.Errorf("%s takes %v for %q", tr.puzzle, x, got.text)
			}
		}
	}
}

func TestProblemsReadEveryCharacterOfANumber(t *testing.T) {
	if _, err := roster().puzzle().ParseString("-8 7"); err == nil {
		t.Error("a ward has -8 nurses")
	}
	path, err := colouring().puzzle().Instance("p edge 2 1\ne 1 2\n")
	if err != nil {
		t.Fatal(err)
	}
	for answer, right := range map[string]bool{"1 2": true, "1 -2": false, "1.2": false, "1 2 x": false} {
		if _, err := path.Accept(answer); (err == nil) != right {
			t.Errorf("%q: %v", answer, err)
		}
	}
}

func TestReadingToolkits(t *testing.T) {
	for _, c := range []struct {
		toolkit toolkit
		out     measure.Output
		found   int // or -1 for no verdict
		shown   [][]int
	}{
		{clingo(), measure.Output{ExitCode: 30, Stdout: "Answer: 1\nx(2,7)\nAnswer: 2\n\nSATISFIABLE\n\nModels  : 2\n"}, 2, [][]int{{0, 7}, {0, 0}}},
		{clingo(), measure.Output{ExitCode: 30, Stdout: "Answer: 4\nx(1,3)\nOPTIMUM FOUND\n\nModels  : 4\n"}, 1, [][]int{{3, 0}}},
		{clingo(), measure.Output{ExitCode: 20, Stdout: "UNSATISFIABLE\n\nModels  : 0\n"}, 0, nil},
		{clingo(), measure.Output{ExitCode: 65, Stdout: "UNKNOWN\n\nModels  : 0+\n"}, -1, nil},
		{clingo(), measure.Output{ExitCode: 10, Stdout: "Answer: 1\nx(3,1)\n"}, -1, nil},
		{miniZinc(), measure.Output{Stdout: "[1, 2]\n----------\n==========\n"}, 1, [][]int{{1, 2}}},
		{miniZinc(), measure.Output{Stdout: "=====UNSATISFIABLE=====\n"}, 0, nil},
		{miniZinc(), measure.Output{Stdout: "=====UNKNOWN=====\n"}, -1, nil},
		{cpSAT(), measure.Output{Stdout: "[0, 1]\nfound 1\n"}, 1, [][]int{{0, 1}}},
		{cpSAT(), measure.Output{ExitCode: 1}, -1, nil},
	} {
		found, shown, err := c.toolkit.read(c.out, 2)
		if err != nil {
			found = -1
		}
		if found != c.found || !cmp.Equal(shown, c.shown) {
			t.Errorf("%s, %q: got %d, %v and %v", c.toolkit.name, c.out.Stdout, found, shown, err)
		}
	}
}

func TestPeersAreMissingFromAnEmptyPath(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for _, peer := range Suite().Peers {
		if peer.Find(t.Context()) != nil {
			t.Errorf("%s was found", peer.Name)
		}
	}
}
