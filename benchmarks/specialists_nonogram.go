package benchmarks

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/measure"
	"github.com/cluesat/cluesat/puzzles/nonogram"
)

// pbnsolve reads the .nin form, or XML for colours, and draws each solution under a heading.
func pbnsolve(job measure.Job) []measure.Call {
	return oneEach(nonogram.Puzzle, job, func(c nonogram.Clues) (measure.Call, bool) {
		extension, theirs, ours := ".nin", ".X", " #"
		if c.Palette != nil {
			ours = string(each(c.Palette, func(colour nonogram.Colour) byte { return colour.Mark }))
			extension, theirs = ".xml", "."+ours[1:]
		}
		var text strings.Builder
		form := slices.IndexFunc(nonogram.Puzzle.Files, func(f cluesat.FileForm[nonogram.Clues]) bool { return f.Extension == extension })
		err := nonogram.Puzzle.Files[form].Write(&text, c)
		args, files := []string{"puzzle" + extension}, map[string]string{"puzzle" + extension: text.String()}
		if job.Question == measure.Unique {
			args = append([]string{"-u"}, args...)
		}
		return measure.Call{Args: args, Files: files, Read: func(out measure.Output) ([]measure.Reply, error) {
			if !strings.Contains(out.Stdout, "SOLUTION") {
				return nil, errNoVerdict
			}
			return []measure.Reply{measure.Listed(pictures(out.Stdout, theirs, ours, len(c.Rows))...)}, nil
		}}, err == nil && job.Question.Limit() > 0
	})
}

// pictures returns the nonogram answers that lie among other lines of text, with
// our mark for each of theirs.
func pictures(text, theirs, ours string, height int) (answers []string) {
	var rows []string
	for line := range strings.Lines(text) {
		line = strings.ReplaceAll(strings.TrimSpace(line), "\t", "")
		if line != "" && strings.Trim(line, theirs) == "" {
			rows = append(rows, strings.Map(func(mark rune) rune { return rune(ours[strings.IndexRune(theirs, mark)]) }, line))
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
		suits := c.Palette == nil && job.Question == measure.One && len(job.Instances) == 1 && len(c.Rows) == side && len(c.Columns) == side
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
			return []measure.Reply{measure.Listed(pictures(out.Stdout, "01", " #", side)...)}, nil
		}}, suits
	})
}
