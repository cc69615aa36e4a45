package nonogram

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
)

func TestStepsWalkToTheSolution(t *testing.T) {
	for _, colours := range []string{"1", "3"} {
		c, err := generate(t.Context(), cluesat.Recipe{Width: 14, Height: 11, Rand: rand.New(rand.NewPCG(1, 1)), Flags: map[string]string{coloursFlag: colours}})
		if err != nil {
			t.Fatal(err)
		}
		answer, _ := must.Solve(t, c, cluesat.Options{})
		b := board(c)
		marks, want := b.Blank(), b.Solved(answer)
		for step, found := b.Step(marks); found; step, found = b.Step(marks) {
			if marks[step.Spot] != play.Undecided || step.Value != want[step.Spot] || !strings.HasPrefix(step.Reason, b.Spots[step.Spot].Name+" is ") {
				t.Fatalf("%+v is no true step from\n%s", step, b.Text(marks))
			}
			marks[step.Spot] = step.Value
		}
		if !slices.Equal(marks, want) {
			t.Errorf("the walk ends at\n%s", b.Text(marks))
		}
	}
}

func TestAStepNamesItsLine(t *testing.T) {
	b := board(must.Parse(t, "3 4/3/1/1/1/1/2/1"))
	for marks, want := range map[string]string{
		"????/????/????": "r1c2 is filled: a run of row 1 covers it, however far its clue, 3, slides either way.",
		"?##?/????/????": "r2c2 is empty: column 2 has all of its clue, 1, already.",
	} {
		s := puzzletest.Scan(puzzletest.Lines(marks))
		s.NoTitles = true
		read, err := b.Read(s)
		if err != nil || b.Text(read) != puzzletest.Lines(marks) {
			t.Fatalf("%s reads as %v, error %v", marks, read, err)
		}
		if step, _ := b.Step(read); step.Reason != want {
			t.Errorf("%s: %q, want %q", marks, step.Reason, want)
		}
	}
}
