package conformance

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit"
)

// checkPlay compares forced marks and hints with the list of all answers.
func (c *testCase) checkPlay() {
	if !c.kind.Abilities().Play {
		return
	}
	game, err := c.Game(c.Context(), cluesat.Options{})
	c.must("starting a game", err)
	var answers []play.Marks
	for a, err := range c.Answers(c.Context(), cluesat.Options{Engine: c.reference}) {
		c.must("listing", err)
		answers = append(answers, game.Solved(a.Value))
	}
	shared, candidates, err := game.Forced(c.Context())
	c.must("finding what is forced", err)
	if len(answers) == 0 {
		if shared != nil {
			c.failf("marks are forced, though there is no answer")
		}
		return
	}
	for i, spot := range game.Spots {
		if want := valuesAt(answers, i); !slices.Equal(candidates[i], want) {
			c.failf("the candidates of %s are %v, not %v", spot.Name, candidates[i], want)
		}
	}
	c.checkWalk(game, shared)
	c.checkMistake(game, answers, candidates)
	if len(answers) == 1 {
		c.checkSpare(game)
	}
}

func valuesAt(answers []play.Marks, spot int) (values []int) {
	for _, answer := range answers {
		values = append(values, answer[spot])
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// checkWalk expects hints to lead to what all answers share, and no further.
func (c *testCase) checkWalk(game *play.Game, shared play.Marks) {
	marks, hardest := game.Blank(), play.Beginner
	for hint, err := range game.Walk(c.Context(), game.Blank()) {
		c.must("walking", err)
		if hint.Step == nil || !strings.Contains(hint.Step.Reason, game.Spots[hint.Step.Spot].Name) {
			c.failf("a walk has the hint %q", game.Say(marks, hint))
		}
		marks[hint.Step.Spot], hardest = hint.Step.Value, max(hardest, hint.Step.Level)
	}
	if game.Grade != nil && len(game.Answers) == 1 {
		if level, err := game.Difficulty(c.Context()); err != nil || level != hardest {
			c.failf("the grade is %v (%v), but the hardest step is %v", level, err, hardest)
		}
	}
	if !slices.Equal(marks, shared) {
		c.failf("a walk ends at\n%s\nand not\n%s", game.Text(marks), game.Text(shared))
	}
}

// checkSpare leaves out each clue in turn.
func (c *testCase) checkSpare(game *play.Game) {
	var want []string
	for _, clue := range c.groups() {
		if clue.Kind == encode.Clue && !c.misses(clue) {
			want = append(want, clue.Name)
		}
	}
	got, err := game.Spare(c.Context())
	c.must("finding the spare clues", err)
	if !slices.Equal(got, want) {
		c.failf("the spare clues are %q, not %q", got, want)
	}
}

// checkMistake types half of an answer with one impossible mark, and expects to be told which.
func (c *testCase) checkMistake(game *play.Game, answers []play.Marks, candidates [][]int) {
	marks := slices.Clone(answers[c.rand.IntN(len(answers))])
	var planted []int
	for _, i := range c.rand.Perm(len(marks)) {
		values := game.Spots[i].Values
		wrong := slices.IndexFunc(values, func(v play.Value) bool { return !slices.Contains(candidates[i], v.Number) })
		if planted == nil && wrong >= 0 {
			marks[i], planted = values[wrong].Number, []int{i}
		} else if c.rand.IntN(2) == 0 {
			marks[i] = play.Undecided
		}
	}
	typed := game.Text(marks)
	read, err := game.ReadAll(puzzlekit.NewScanner("marks", strings.NewReader(typed)))
	if err != nil || !slices.Equal(read, marks) {
		c.failf("these marks read back as %v, %v, and not %v:\n%s", read, err, marks, typed)
	}
	hint, err := game.Hint(c.Context(), marks)
	c.must("asking for a hint", err)
	if !slices.Equal(hint.Mistakes, planted) {
		c.failf("the mistakes are %v, not %v, in\n%s", hint.Mistakes, planted, typed)
	}
}
