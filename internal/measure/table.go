package measure

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
)

// WriteTable writes the report for a person to read.
func (r *Report) WriteTable(w io.Writer) error {
	var text strings.Builder
	text.WriteString(r.method() + "\n")
	for _, lines := range append([][][]string{r.resultLines(), r.scoreLines()}, r.ratioTables()...) {
		text.WriteString("\n" + align(lines))
	}
	if notes := r.notes(); len(notes) > 0 {
		text.WriteString("\n" + strings.Join(notes, "\n") + "\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// WriteMarkdown writes the report for a page, with just the medians and a line for each task.
func (r *Report) WriteMarkdown(w io.Writer) error {
	escape := strings.NewReplacer(`\`, `\\`, "|", `\|`, "<", `\<`, "[", `\[`, "*", `\*`, "_", `\_`, "`", "\\`").Replace
	var text strings.Builder
	text.WriteString(r.method() + "\n")
	for _, lines := range append(r.ratioTables(), r.scoreLines(), r.medianLines()) {
		text.WriteString("\n")
		for i, cells := range lines {
			for _, cell := range cells {
				text.WriteString("| " + escape(printable(cell)) + " ")
			}
			text.WriteString("|\n")
			if i == 0 {
				text.WriteString("|---" + strings.Repeat("|--:", len(cells)-1) + "|\n")
			}
		}
	}
	for _, note := range r.notes() {
		text.WriteString("\n" + escape(note) + "\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func (r *Report) method() string {
	return fmt.Sprintf("One core of %s; %s time; runs: up to %d; cap: %g s; seed: %d.", r.Machine, r.Clock, r.Runs, r.Cap, r.Seed)
}

func (row Row) title() string {
	return fmt.Sprintf("%s %s (%s)", row.Puzzle, row.Name, row.Question)
}

func (r *Report) resultLines() [][]string {
	lines := [][]string{{"task", "contender", "median", "spread", "memory", "variables", "clauses"}}
	for _, row := range r.Rows {
		title := row.title()
		for _, result := range row.Results {
			spread := ""
			if len(result.Times) > 1 {
				spread = fmt.Sprintf("%.0f%%", 100*result.Spread())
			}
			lines = append(lines, []string{
				title, result.Contender, result.outcome(), spread, result.megabytes(), unlessZero(result.Variables), unlessZero(result.Clauses),
			})
			title = ""
		}
	}
	return lines
}

func (r *Report) medianLines() [][]string {
	scores := r.Scores()
	lines := [][]string{{"task"}}
	for _, score := range scores {
		lines[0] = append(lines[0], score.Contender)
	}
	for _, row := range r.Rows {
		cells := []string{row.title()}
		for _, score := range scores {
			result, _ := row.result(score.Contender)
			cells = append(cells, result.outcome())
		}
		lines = append(lines, cells)
	}
	return lines
}

func (r *Report) scoreLines() [][]string {
	lines := [][]string{{"contender", "tasks", "solved", "time-outs", "failures", "PAR-2"}}
	for _, s := range r.Scores() {
		lines = append(lines, []string{
			s.Contender, strconv.Itoa(s.Tasks), strconv.Itoa(s.Solved), strconv.Itoa(s.TimeOuts), strconv.Itoa(s.Failures), seconds(s.PAR2),
		})
	}
	return lines
}

// ratioTables returns one for each group, with a column for each of our contenders.
func (r *Report) ratioTables() (tables [][][]string) {
	cells := make(map[[3]string]string)
	for _, ratio := range r.Ratios() {
		cells[[3]string{ratio.Group, ratio.Contender, ratio.Against}] = fmt.Sprintf("%s× (%d)", threeFigures(ratio.Speedup), ratio.Tasks)
	}
	competing := slices.DeleteFunc(slices.Clone(r.Contenders), func(c Entrant) bool { return !c.Ours || !r.tookPart(c.Name) })
	for _, group := range r.groups() {
		line := func(first string, cell func(ours string) string) []string {
			line := []string{first}
			for _, c := range competing {
				line = append(line, cell(c.Name))
			}
			return line
		}
		lines := [][]string{line("speed-up, "+group, func(ours string) string { return ours })}
		for _, other := range r.Contenders {
			next := line("over "+other.Name, func(ours string) string { return cells[[3]string{group, ours, other.Name}] })
			if strings.Join(next[1:], "") != "" {
				lines = append(lines, next)
			}
		}
		if len(lines) > 1 {
			tables = append(tables, lines)
		}
	}
	return tables
}

func (r *Report) notes() (notes []string) {
	if len(r.Ratios()) > 0 {
		notes = append(notes, "A speed-up is the geometric mean over the (n) tasks that both ran; a time-out counts as the cap.")
	}
	for _, row := range r.Rows {
		for _, result := range row.Results {
			if result.Status != Solved && !result.Status.capped() {
				notes = append(notes, printable(fmt.Sprintf("%s, %s: %s", row.title(), result.Contender, result.Cause)))
			}
		}
	}
	if len(r.Missing) > 0 {
		notes = append(notes, "Not installed: "+strings.Join(r.Missing, ", ")+".")
	}
	if !r.Complete {
		notes = append(notes, "The run was stopped early.")
	}
	return notes
}

func (r Result) outcome() string {
	switch {
	case r.MeanGrade > 0:
		return fmt.Sprintf("%s, grade %.1f", seconds(r.Median()), r.MeanGrade)
	case r.Status == Solved:
		return seconds(r.Median())
	case r.Cost != nil:
		return fmt.Sprintf("%s at cost %s", r.Status, r.costs())
	default:
		return string(r.Status)
	}
}

func (r Result) costs() string { return strings.Trim(fmt.Sprint(r.Cost), "[]") }

func (r Result) megabytes() string {
	switch size := fmt.Sprintf("%.0f MB", math.Ceil(float64(r.Memory)/1e6)); {
	case r.Memory == 0:
		return ""
	case r.MemoryIsBound:
		return "≤" + size
	default:
		return size
	}
}

func seconds(t float64) string {
	if t < 0.9995 {
		return threeFigures(1000*t) + " ms"
	}
	return threeFigures(t) + " s"
}

// threeFigures is %.3g without an exponent.
func threeFigures(x float64) string {
	decimals := 2 - math.Floor(math.Log10(x))
	return strconv.FormatFloat(x, 'f', int(min(max(decimals, 0), 6)), 64)
}

func unlessZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// printable keeps a file's name, or a program's complaint, from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, text)
}

func align(lines [][]string) string {
	var padded, trimmed strings.Builder
	columns := tabwriter.NewWriter(&padded, 0, 0, 2, ' ', 0)
	for _, cells := range lines {
		for _, cell := range cells {
			_, _ = io.WriteString(columns, printable(cell)+"\t") // a Builder takes anything
		}
		_, _ = io.WriteString(columns, "\n")
	}
	_ = columns.Flush()
	for line := range strings.Lines(padded.String()) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return trimmed.String()
}
