package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/cluesat/cluesat"
)

func (s *invocation) explain(ctx context.Context) error {
	return s.forEach(ctx, s.args, func(t *task, ctx context.Context) error {
		e, err := t.instance.Explain(ctx, t.options)
		if err != nil {
			return err
		}
		clash, answers := []string{}, []string{}
		for _, clue := range e.Clash {
			clash = append(clash, clue.Name)
		}
		for _, a := range e.Answers {
			answers = append(answers, a.Text)
		}
		if t.format == "json" {
			return t.printJSON(map[string]any{
				"puzzle": t.puzzleName(), "name": t.name, "verdict": verdicts[len(answers)],
				"solutions": answers, "clash": clash, "extra": append([]string{}, e.Extra...),
			})
		}
		return t.printNamed(wordExplanation(t.instance, answers, clash, e.Extra))
	})
}

func wordExplanation(in cluesat.Instance, answers, clash, extra []string) string {
	const indent = "\n  "
	switch {
	case len(answers) == 2:
		return "There are several solutions. Here are two, with the differences marked:\n\n" + compare(answers[0], answers[1]) +
			"\nThese extra clues would leave only the first:" + indent + strings.Join(extra, indent)
	case len(answers) == 1:
		return "The solution is unique:\n" + answers[0]
	case len(clash) > 0:
		return "No solution. These clues clash, and would not without any one of them:" + indent + strings.Join(clash, indent)
	case in.Cause() != "":
		return "No solution, whatever the clues: " + in.Cause() + "."
	default:
		return "No solution, whatever the clues: the rules cannot be met at this size."
	}
}

// compare sets one-line answers above each other, and longer ones side by side.
func compare(first, second string) string {
	left, right := strings.Split(first, "\n"), strings.Split(second, "\n")
	if len(left) == 1 || len(left) != len(right) {
		return fmt.Sprintf("%s\n%s\n%s\n", first, second, strings.TrimRight(marks(first, second, ' '), " "))
	}
	width := 0
	for i := range left {
		width = max(width, len(left[i]), len(right[i]))
	}
	var text strings.Builder
	for i := range left {
		fmt.Fprintf(&text, "%-*s | %-*s | %s\n", width, left[i], width, right[i], marks(left[i], right[i], '.'))
	}
	return text.String()
}

// marks has a ^ wherever a and b differ.
func marks(a, b string, same byte) string {
	line := []byte(strings.Repeat("^", max(len(a), len(b))))
	for i := range min(len(a), len(b)) {
		if a[i] == b[i] {
			line[i] = same
		}
	}
	return string(line)
}
