package play_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/grids"
)

// The conformance suite compares hints and forced marks with the list of answers, for every puzzle.

func instance(t *testing.T, name, text string) cluesat.Instance {
	t.Helper()
	kinds := grids.All()
	in, err := kinds[slices.IndexFunc(kinds, func(k cluesat.Kind) bool { return k.About().Name == name })].Instance(text)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func start(t *testing.T, name, text string) *play.Game {
	t.Helper()
	game, err := instance(t, name, text).Game(t.Context(), cluesat.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// rows lays cells out as a square grid.
func rows(cells []string, side int) string {
	var text strings.Builder
	for row := range slices.Chunk(cells, side) {
		text.WriteString(strings.Join(row, " ") + "\n")
	}
	return text.String()
}

func TestSpareCluesAreThoseThatLeaveOneAnswer(t *testing.T) {
	for _, c := range []struct {
		name, full string
		side       int
	}{
		{"slitherlink", "3 2 3 3  2 1 2 1  2 2 3 3  3 2 1 1", 4},
		{"sudoku", "1 2 3 4  3 4 1 2  2 3 4 1  4 1 2 3", 4},
	} {
		isUnique := func(cells []string) bool {
			count, err := instance(t, c.name, rows(cells, c.side)).Count(t.Context(), cluesat.Options{Engine: cluesat.Native})
			return err == nil && count.Int64() == 1
		}
		random, cells := rand.New(rand.NewPCG(1, 0)), strings.Fields(c.full)
		if !isUnique(cells) {
			t.Fatalf("the full %s is not unique", c.name)
		}
		for {
			var spare []int
			for i, clue := range cells {
				if clue != "." && isUnique(slices.Replace(slices.Clone(cells), i, i+1, ".")) {
					spare = append(spare, i)
				}
			}
			names, err := start(t, c.name, rows(cells, c.side)).Spare(t.Context())
			if err != nil || len(names) != len(spare) {
				t.Fatalf("the spare clues are %q (%v), not those at %v, in\n%s", names, err, spare, rows(cells, c.side))
			}
			for i, cell := range spare {
				if place := fmt.Sprintf("r%dc%d", cell/c.side+1, cell%c.side+1); !strings.Contains(names[i], place) {
					t.Errorf("%q is spare in place of the clue at %s", names[i], place)
				}
			}
			if spare == nil {
				break
			}
			cells[spare[random.IntN(len(spare))]] = "."
		}
	}
}

func TestMarksThatClashOnlyTogetherAreNamedSo(t *testing.T) {
	game := start(t, "sudoku", "....\n....\n....\n....\n")
	marks, err := game.ReadAll(puzzlekit.NewScanner("marks", strings.NewReader("1..1\n....\n.2..\n....\n")))
	if err != nil {
		t.Fatal(err)
	}
	hint, err := game.Hint(t.Context(), marks)
	if said := game.Say(marks, hint); err != nil || said != "No solution has all of these marks together: r1c1, r1c4." {
		t.Errorf("the hint is %q, %v", said, err)
	}
}

func TestMarksOfAnotherBoardAreRefused(t *testing.T) {
	game := start(t, "slitherlink", "3 3\n. .\n")
	for _, marks := range []play.Marks{nil, slices.Repeat(play.Marks{7}, len(game.Spots))} {
		if _, err := game.Hint(t.Context(), marks); err == nil {
			t.Errorf("%v is taken", marks)
		}
	}
}

func TestAReasonHoldsOnlyWhatLeadsToTheContradiction(t *testing.T) {
	game := start(t, "slitherlink", "1 . .\n. . .\n. . .\n")
	hint, err := game.Hint(t.Context(), game.Blank())
	const want = "r0c1-r1c1 is no line: if r0c1-r1c1 were a line, then r1c0-r1c1 would be no line, " +
		"which goes against the 1 at r1c1 and the rule that the lines make one loop."
	if said := game.Say(game.Blank(), hint); err != nil || said != want {
		t.Errorf("the hint is %q, %v", said, err)
	}
}

func TestAPuzzleIsAsHardAsItsHardestStep(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       play.Level
	}{
		{"slitherlink", "2 2\n2 2\n", play.Medium},
		{"binairo", "0 0 . .\n1 1 . .\n0 1 0 .\n. . . .\n", play.Beginner},
		{"slitherlink", ". .\n. .\n", play.Expert},
	} {
		if level, err := start(t, c.name, c.text).Difficulty(t.Context()); err != nil || level != c.want {
			t.Errorf("%q is %s (%v), not %s", c.text, level, err, c.want)
		}
	}
}

func TestABoardStatesOnlyTheRulesThatItHas(t *testing.T) {
	const rule, blank = "No two rows are alike", ". .\n. .\n"
	plain, strict := instance(t, "binairo", blank).Play(), instance(t, "binairo", "unique\n"+blank).Play()
	if strings.Contains(plain.Rules, rule) || !strings.Contains(strict.Rules, rule) {
		t.Errorf("the rules are %q, and with the option %q", plain.Rules, strict.Rules)
	}
}

// FuzzMarks offers any text as marks. What is read must be written so that it reads the same again.
func FuzzMarks(f *testing.F) {
	var boards []*play.Board
	for i, kind := range grids.All() {
		in, err := kind.Instance(kind.About().Help.Example)
		if err != nil {
			f.Fatal(err)
		}
		game, err := in.Game(f.Context(), cluesat.Options{})
		if err != nil || len(game.Answers) != 1 {
			f.Fatalf("the example of %s is not unique: %v", kind.About().Name, err)
		}
		boards = append(boards, game.Board)
		f.Add(uint8(i), game.Text(game.Blank()))
		f.Add(uint8(i), game.Solution)
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		board := boards[int(which)%len(boards)]
		marks, err := board.ReadAll(puzzlekit.NewScanner("fuzz", strings.NewReader(text)))
		if err != nil {
			return
		}
		again, err := board.ReadAll(puzzlekit.NewScanner("again", strings.NewReader(board.Text(marks))))
		if err != nil || !slices.Equal(again, marks) {
			t.Errorf("%q is written as %q, which reads as %v, %v", text, board.Text(marks), again, err)
		}
	})
}
