package benchmarks

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/internal/measure"
)

func clingo() toolkit {
	return toolkit{name: "clingo", extension: ".lp", find: onPath("clingo"), call: callClingo, read: readClingo}
}

// callClingo adds any flags that the model asks for on its first line.
func callClingo(model string, d data, job measure.Job) measure.Call {
	limit, quiet := job.Question.Limit(), "0"
	if job.Kind.Abilities().Cost {
		limit, quiet = 0, "1" // improve to the end, and print the last
	} else if job.Question == measure.Count {
		quiet = "2"
	}
	args := []string{"model.lp", "data.lp", "--warn=none", "--models=" + strconv.Itoa(limit), "--quiet=" + quiet}
	firstLine, _, _ := strings.Cut(model, "\n")
	if flags, ok := strings.CutPrefix(firstLine, "% flags:"); ok {
		args = append(args, strings.Fields(flags)...)
	}
	return measure.Call{Args: args, Files: map[string]string{"model.lp": model, "data.lp": facts(d) + "#show x/2.\n"}}
}

// facts writes a number as a constant, and any other entry but 0 as name(index..., value).
func facts(d data) string {
	var text strings.Builder
	list := func(start string, values []int) {
		for i, value := range values {
			if value != 0 {
				fmt.Fprintf(&text, "%s%d,%d).\n", start, i+1, value)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(d)) {
		switch value := d[name].(type) {
		case int:
			fmt.Fprintf(&text, "#const %s=%d.\n", name, value)
		case []int:
			list(name+"(", value)
		case [][]int:
			for i, row := range value {
				list(fmt.Sprintf("%s(%d,", name, i+1), row)
			}
		}
	}
	return text.String()
}

// readClingo reads atoms x(index, value), where a missing one stands for 0.
func readClingo(out measure.Output, length int) (found int, shown [][]int, err error) {
	const satisfiable, unsatisfiable, exhausted = 10, 20, 30
	if !slices.Contains([]int{satisfiable, unsatisfiable, exhausted}, out.ExitCode) {
		return 0, nil, errNoVerdict
	}
	previous := ""
	for line := range strings.Lines(out.Stdout) {
		switch {
		case strings.HasPrefix(previous, "Answer:"):
			x := make([]int, length)
			for atom := range slices.Chunk(numbersIn(line), 2) {
				if len(atom) < 2 || atom[0] < 1 || atom[0] > length {
					return 0, nil, fmt.Errorf("cannot read the answer %.60q", line)
				}
				x[atom[0]-1] = atom[1]
			}
			shown = append(shown, x)
		case strings.HasPrefix(line, "OPTIMUM FOUND"):
			return 1, shown, nil
		case strings.HasPrefix(line, "Models") && len(numbersIn(line)) == 1:
			return numbersIn(line)[0], shown, nil
		}
		previous = line
	}
	return 0, nil, errNoVerdict
}
