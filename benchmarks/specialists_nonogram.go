package benchmarks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/internal/measure"
	"github.com/cluesat/cluesat/puzzles/nonogram"
)

// pbnsolve reads the .nin form, and draws each solution in X and dots under a heading.
func pbnsolve(job measure.Job) []measure.Call {
	args := []string{"puzzle.nin"}
	if job.Question == measure.Unique {
		args = []string{"-u", "puzzle.nin"}
	}
	return oneEach(nonogram.Puzzle, job, func(c nonogram.Clues) (measure.Call, bool) {
		_, clues, _ := strings.Cut(nonogram.Puzzle.Spell(c), "\n")
		files := map[string]string{"puzzle.nin": fmt.Sprintf("%d %d\n%s\n", len(c.Columns), len(c.Rows), clues)}
		return measure.Call{Args: args, Files: files, Read: func(out measure.Output) ([]measure.Reply, error) {
			if !strings.Contains(out.Stdout, "SOLUTION") {
				return nil, errNoVerdict
			}
			return []measure.Reply{measure.Listed(pictures(out.Stdout, 'X', '.', len(c.Rows))...)}, nil
		}}, job.Question.Limit() > 0
	})
}

// pictures returns the nonogram answers that lie among other lines of text.
func pictures(text string, filled, empty rune, height int) (answers []string) {
	var rows []string
	marks := strings.NewReplacer(string(filled), "#", string(empty), " ", "\t", "")
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && strings.Trim(line, string([]rune{filled, empty, '\t'})) == "" {
			rows = append(rows, marks.Replace(line))
		}
	}
	for picture := range slices.Chunk(rows, height) {
		answers = append(answers, strings.Join(picture, "\n"))
	}
	return answers
}

// lalaFrogKK finds one solution of a 25×25 puzzle. Its argument has a letter for
// each run, a for 1, and a z after each clue, the columns' first. It sits out a
// batch, where it would clear its large table anew for each puzzle.
func lalaFrogKK(job measure.Job) []measure.Call {
	const side = 25
	return oneEach(nonogram.Puzzle, job, func(c nonogram.Clues) (measure.Call, bool) {
		suits := job.Question == measure.One && len(job.Instances) == 1 && len(c.Rows) == side && len(c.Columns) == side
		var puzzle []byte
		for _, runs := range slices.Concat(c.Columns, c.Rows) {
			needed := len(runs) - 1
			for _, run := range padded([][]int{runs})[0] {
				puzzle, needed = append(puzzle, byte('a'-1+run)), needed+run
			}
			puzzle, suits = append(puzzle, 'z'), suits && needed <= side
		}
		return measure.Call{Args: []string{"SOLVE", string(puzzle)}, Read: func(out measure.Output) ([]measure.Reply, error) {
			// It prints its board whatever the outcome, with -1 for a cell that it has not settled.
			if strings.Contains(out.Stdout, "-") {
				return []measure.Reply{measure.Listed()}, nil
			}
			return []measure.Reply{measure.Listed(pictures(out.Stdout, '1', '0', side)...)}, nil
		}}, suits
	})
}
