package cluesat

import (
	"fmt"
	"iter"
	"strings"
)

// Info is what a command line needs to know about a puzzle.
type Info struct {
	Name    string // one lower-case word
	Summary string // a few words, such as "fill the grid"
	Family  string // the heading that it is listed under in help, if any
	Help    Help
	Layout  Layout

	// GenerateFlags are the puzzle's own flags for Generate, and SurveyFlag asks for Extras.Survey.
	GenerateFlags []Flag
	SurveyFlag    Flag

	// Claims, if set, reports whether a link or a game ID is one that Parse reads.
	Claims func(link string) bool

	// Verbatim says that an instance is itself a formula. Exports and proofs then
	// keep its numbering.
	Verbatim bool
}

// Help is a puzzle's page in the manual. Each part is a sentence or a short
// paragraph on one line, with `backquotes` around literal text.
type Help struct {
	Rules, Input, Output, Limits string

	Encoding string // the idea of the model
	Size     string // what --size means to Generate
	Example  string // a small input that has an answer
}

// Sections yields the heading and the text of each part that is not empty.
func (h Help) Sections() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, section := range [][2]string{
			{"Rules", h.Rules}, {"Input", h.Input}, {"Output", h.Output},
			{"Limits", h.Limits}, {"Encoding", h.Encoding}, {"Size to generate", h.Size},
		} {
			if section[1] != "" && !yield(section[0], section[1]) {
				return
			}
		}
	}
}

// ExampleCommand returns a shell command in which program solves the example.
func (i Info) ExampleCommand(program string) string {
	text := strings.NewReplacer("\n", "/", "'", `'\''`).Replace(strings.TrimSpace(i.Help.Example))
	return fmt.Sprintf("%s solve %s -e '%s'", program, i.Name, text)
}

// A Flag is a command-line option that one puzzle adds.
type Flag struct {
	Name  string
	Value string // what to call its value in help, or "" if it takes none
	Usage string
}

// Layout says how a puzzle's answers are printed.
type Layout struct {
	Style Style

	// None is printed when there is no answer, unless it is empty.
	None string

	// Comment, if set, starts a line that is to be passed over when output is judged.
	Comment string

	// Spaced puts an empty line between answers, as suits those of several lines.
	Spaced bool

	// Sorted lists the answers in the order of their texts. It holds them all in memory.
	Sorted bool
}

// A Style says what is printed when no limit is given.
type Style int

// The styles.
const (
	// One prints any one answer.
	One Style = iota

	// Few prints up to [FewAnswers], and says whether the answer is unique.
	Few

	// All prints every answer.
	All

	// CountThenAll prints the number of answers, then each.
	CountThenAll

	// CountOnly prints the number of answers, and lists them only if asked.
	CountOnly
)

// FewAnswers is how many answers the style Few prints.
const FewAnswers = 10
