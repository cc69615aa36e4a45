package benchmarks

import (
	"context"
	"fmt"
	"math/big"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/measure"
	"github.com/cluesat/cluesat/puzzles/nonogram"
	"github.com/cluesat/cluesat/puzzles/queens"
)

// onPath returns a search for a program, which gives "" if it is missing.
func onPath(name string) func(context.Context) string {
	return func(context.Context) string {
		path, err := exec.LookPath(name)
		if err != nil {
			return ""
		}
		return path
	}
}

// specialist returns the peer that runs the program of that name on one puzzle.
func specialist(name, puzzle string, calls func(measure.Job) []measure.Call) measure.Peer {
	return measure.Peer{Name: name, Puzzles: []string{puzzle}, Find: func(ctx context.Context) func(measure.Job) []measure.Call {
		program := onPath(name)(ctx)
		if program == "" {
			return nil
		}
		return func(job measure.Job) []measure.Call {
			if job.Kind.About().Name != puzzle {
				return nil
			}
			return each(calls(job), func(call measure.Call) measure.Call {
				call.Program = program
				return call
			})
		}
	}}
}

// oneEach returns a call for each instance, or none if one of them does not suit.
func oneEach[I, A any](p *cluesat.Puzzle[I, A], job measure.Job, callFor func(I) (measure.Call, bool)) (calls []measure.Call) {
	for _, instance := range job.Instances {
		in, err := p.ParseString(instance.String())
		if err != nil {
			return nil
		}
		call, suits := callFor(in)
		if !suits {
			return nil
		}
		calls = append(calls, call)
	}
	return calls
}

// classicLines returns the job's sudokus a line each, or "" unless all are 9×9.
func classicLines(job measure.Job) string {
	const cells = 81
	lines := each(job.Instances, func(in cluesat.Instance) string { return strings.ReplaceAll(in.Line(nil), "0", ".") })
	if slices.ContainsFunc(lines, func(line string) bool { return len(line) != cells }) {
		return ""
	}
	return strings.Join(lines, "\n") + "\n"
}

// tdoku is the program in its example/solve.c, which prints puzzle:count:solution.
func tdoku(job measure.Job) []measure.Call {
	input := classicLines(job)
	if input == "" || job.Question == measure.All {
		return nil
	}
	limit := int64(job.Question.Limit())
	if limit == 0 {
		limit = 1 << 62
	}
	return []measure.Call{{Args: []string{fmt.Sprint(limit)}, Stdin: input, Read: func(out measure.Output) (replies []measure.Reply, _ error) {
		for line := range strings.Lines(out.Stdout) {
			fields := strings.Split(strings.TrimSpace(line), ":")
			if len(fields) != 3 {
				return nil, errNoVerdict
			}
			var reply measure.Reply
			if reply.Found, _ = new(big.Int).SetString(fields[1], 10); fields[1] == "1" {
				reply.Answers = fields[2:]
			}
			replies = append(replies, reply)
		}
		if replies == nil {
			return nil, errNoVerdict
		}
		return replies, nil
	}}}
}

// qqwing has no limit on its count, so it goes on past a second solution.
func qqwing(job measure.Job) []measure.Call {
	input, args := classicLines(job), []string{"--solve", "--one-line"}
	if input == "" || job.Question == measure.All {
		return nil
	}
	if job.Question != measure.One {
		args = append(args, "--count-solutions")
	}
	return []measure.Call{{Args: args, Stdin: input, Read: func(out measure.Output) (replies []measure.Reply, _ error) {
		for line := range strings.Lines(out.Stdout) {
			count := numbersIn(line)
			switch {
			case strings.HasPrefix(line, "Puzzle "): // "is not possible" or "has no solution"
				replies = append(replies, measure.Listed())
			case strings.HasPrefix(line, "There are") && len(count) == 1 && len(replies) > 0:
				if job.Question == measure.Unique {
					count[0] = min(count[0], job.Question.Limit())
				}
				replies[len(replies)-1].Found.SetInt64(int64(count[0]))
			case len(count) == 1:
				replies = append(replies, measure.Listed(strings.TrimSpace(line)))
			}
		}
		return replies, nil
	}}}
}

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

// kluevQueens has its board's size compiled in, so each build is named for it.
func kluevQueens() measure.Peer {
	const name, largest = "kluev-queens", 27
	return measure.Peer{Name: name, Puzzles: []string{queens.Puzzle.Name}, Find: func(ctx context.Context) func(measure.Job) []measure.Call {
		builds := make(map[queens.Instance]string)
		for n := 1; n <= largest; n++ {
			if program := onPath(name + "-" + strconv.Itoa(n))(ctx); program != "" {
				builds[queens.Instance{Width: n, Height: n, Queens: n}] = program
			}
		}
		if len(builds) == 0 {
			return nil
		}
		return func(job measure.Job) []measure.Call {
			if job.Kind.About().Name != queens.Puzzle.Name || job.Question != measure.Count {
				return nil
			}
			return oneEach(queens.Puzzle, job, func(in queens.Instance) (measure.Call, bool) {
				const threads = "1"
				return measure.Call{Program: builds[in], Args: []string{threads}, Read: readKluev}, builds[in] != ""
			})
		}
	}}
}

func readKluev(out measure.Output) ([]measure.Reply, error) {
	reply := measure.Reply{Found: new(big.Int)}
	if _, err := fmt.Sscanf(out.Stdout, "Result: %d", reply.Found); err != nil {
		return nil, errNoVerdict
	}
	return []measure.Reply{reply}, nil
}
