package conformance

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
)

// printed returns what solve would print if these were the answers.
func printed(layout cluesat.Layout, answers []string) string {
	gap := "\n"
	if layout.Spaced {
		gap = "\n\n"
	}
	switch list := strings.Join(answers, gap) + "\n"; {
	case len(answers) == 0:
		return layout.None + "\n"
	case layout.Style == cluesat.CountOnly:
		return fmt.Sprintln(len(answers))
	case layout.Style == cluesat.CountThenAll:
		return fmt.Sprintln(len(answers)) + list
	default:
		return list
	}
}

func (c *testCase) judge(answers ...string) error {
	text := printed(c.kind.About().Layout, answers)
	return c.Judge(c.Context(), cluesat.Options{Engine: c.reference}, puzzlekit.NewScanner("answer", strings.NewReader(text)))
}

func (c *testCase) checkJudge() {
	layout := c.kind.About().Layout
	if !c.kind.Abilities().ParseAnswer && layout.Style != cluesat.CountOnly {
		return
	}
	right := c.want
	if anyOne := layout.Style == cluesat.One || layout.Style == cluesat.Few; anyOne && len(right) > 0 {
		right = []string{right[c.rand.IntN(len(right))]}
	}
	c.must("checking a right answer", c.judge(right...))
	if len(right) == 0 || strings.TrimSpace(right[0]) == layout.None {
		return
	}
	if err := c.judge(right[1:]...); !errors.Is(err, cluesat.ErrWrong) {
		c.failf("with an answer left out, check says %v", err)
	}
	if layout.Style == cluesat.CountOnly {
		return
	}
	mutant := c.mutate(right[0])
	err := c.judge(append([]string{mutant}, right[1:]...)...)
	switch _, valid := slices.BinarySearch(c.want, mutant); {
	case err != nil && !errors.Is(err, cluesat.ErrWrong), err != nil && valid && len(c.want) > len(right):
		c.failf("check says %v of\n%s", err, mutant)
	case err == nil && !slices.ContainsFunc(c.want, func(want string) bool { return sameWords(c.redrawn(mutant), want) }):
		c.failf("check accepts\n%s", mutant)
	}
}

// redrawn returns an answer as the puzzle would print it, where there are other ways
// to write it: a board may lack its clues, and a solver's model may repeat a literal.
func (c *testCase) redrawn(answer string) string {
	if a, err := c.Accept(answer); err == nil && (c.kind.Abilities().Play || c.kind.About().Layout.Comment != "") {
		return a.Text
	}
	return answer
}

// mutate overwrites one character of an answer with another of its characters.
func (c *testCase) mutate(answer string) string {
	text := []byte(answer)
	for range 20 {
		to, from := c.rand.IntN(len(text)), c.rand.IntN(len(text))
		if text[to] != text[from] && text[to] != '\n' && text[from] != '\n' {
			text[to] = text[from]
			break
		}
	}
	return string(text)
}

// sameWords allows for an answer that is only spelled differently.
func sameWords(a, b string) bool {
	words := func(text string) []string {
		fields := strings.Fields(text)
		for i := range fields {
			fields[i] = strings.TrimLeft(fields[i], "0")
		}
		return fields
	}
	return slices.Equal(words(a), words(b))
}
