package benchmarks

import (
	"context"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/measure"
	"github.com/cluesat/cluesat/puzzles/sudoku"
)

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
			reply.Found, _ = new(big.Int).SetString(fields[1], 10)
			if fields[1] == "1" {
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

func qqwing() measure.Peer {
	p := specialist("qqwing", sudoku.Puzzle.Name, func(job measure.Job) []measure.Call {
		switch order := job.Order; {
		case job.Question != measure.Generate:
			return qqwingSolves(job)
		case order.Side == 9 && len(order.Flags) == 0:
			return []measure.Call{{Args: []string{"--generate", fmt.Sprint(order.Number), "--one-line"}, Read: measure.ReadMade}}
		default:
			return nil
		}
	})
	p.Generates = true
	return p
}

// qqwing has no limit on its count, so it goes on past a second solution.
func qqwingSolves(job measure.Job) []measure.Call {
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

// iss runs the Interactive Sudoku Solver under Node, from the checkout in ISS_HOME.
func iss() measure.Peer {
	find := func(ctx context.Context) string {
		if os.Getenv("ISS_HOME") == "" {
			return ""
		}
		return onPath("node")(ctx)
	}
	return peer("iss", []string{sudoku.Puzzle.Name}, find, func(job measure.Job) []measure.Call {
		home, err := filepath.Abs(os.Getenv("ISS_HOME"))
		if err != nil || job.Question != measure.One && job.Question != measure.Unique {
			return nil
		}
		script := toolkit{name: "iss", extension: ".mjs"}.model("main")
		return oneEach(sudoku.Puzzle, job, func(in sudoku.Instance) (measure.Call, bool) {
			text := sudoku.Puzzle.Spell(in)
			return measure.Call{
				Args:  []string{"main.mjs", home, fmt.Sprint(job.Question.Limit()), fmt.Sprint(in.Givens.Side())},
				Files: map[string]string{"main.mjs": script}, Stdin: text, Read: readISS,
			}, !in.IsClassic() && suitsISS(text)
		})
	})
}

// suitsISS reports whether the peer has each rule of a puzzle in the typed form, with the same meaning.
func suitsISS(text string) bool {
	lacking := []string{"negative-ratio", "clone", "minimum", "maximum", "boxindexer", "slowthermo", "nabner", "unread"}
	for line := range strings.Lines(text) {
		rule, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		hasNumber := strings.IndexAny(rest, "0123456789") == 0
		if slices.Contains(lacking, rule) || hasNumber && (rule == "difference" || rule == "ratio") {
			return false
		}
	}
	excusesDots := strings.Contains(text, "nonconsecutive") && (strings.Contains(text, "difference") || strings.Contains(text, "ratio"))
	return !excusesDots && !strings.Contains(text, ".")
}

func readISS(out measure.Output) ([]measure.Reply, error) {
	if out.ExitCode != 0 {
		return nil, errNoVerdict
	}
	return []measure.Reply{measure.Listed(slices.Collect(strings.Lines(out.Stdout))...)}, nil
}
