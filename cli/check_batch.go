package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
)

// An answerText is the part of a file that answers one puzzle of a batch.
type answerText struct {
	line  int // where it starts
	lines []string
}

func (a answerText) scanner(file string) *puzzlekit.Scanner {
	return puzzlekit.NewScanner(fmt.Sprintf("%s from line %d", file, a.line), strings.NewReader(strings.Join(a.lines, "")))
}

// splitAnswers cuts a file into an answer for each name: under the headings that
// solve prints, or else one to a paragraph, or else one to a line.
func splitAnswers(src source, names []string) ([]answerText, error) {
	text, err := io.ReadAll(puzzlekit.Text(src))
	if err != nil {
		return nil, asBadInput(err)
	}
	var headed, paragraphs, lines []answerText
	number, afterBlank := 0, true
	for line := range strings.Lines(string(text)) {
		number++
		title, hashed := strings.CutPrefix(strings.TrimSpace(line), "# ")
		switch next := len(headed); {
		case hashed && len(lines) > 0 == (next > 0) && (isPlace(title) || next < len(names) && title == names[next]):
			headed = append(headed, answerText{line: number + 1})
		case next > 0:
			headed[next-1].lines = append(headed[next-1].lines, line)
		}
		blank := strings.TrimSpace(line) == ""
		if !blank && afterBlank {
			paragraphs = append(paragraphs, answerText{line: number})
		}
		afterBlank = blank
		if !blank {
			paragraphs[len(paragraphs)-1].lines = append(paragraphs[len(paragraphs)-1].lines, line)
			lines = append(lines, answerText{number, []string{line}})
		}
	}
	for _, answers := range [][]answerText{headed, paragraphs, lines} {
		if len(answers) == len(names) {
			return answers, nil
		}
		if headed != nil {
			break
		}
	}
	return nil, cluesat.Usagef("there are %d puzzles, but %s has %d headings, %d paragraphs and %d lines; give an answer for each",
		len(names), src.name, len(headed), len(paragraphs), len(lines))
}

// isPlace reports whether a puzzle's name is its file and line, for want of a title.
func isPlace(name string) bool {
	file := strings.TrimRight(name, "0123456789")
	return file != name && strings.HasSuffix(file, ":")
}
