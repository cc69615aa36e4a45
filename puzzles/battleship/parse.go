package battleship

import (
	"fmt"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// brackets are the punctuation of a list in a programming language.
const brackets = "[](){}"

// A word is a field of the input, with the punctuation before it.
type word struct {
	puzzlekit.Span
	before string
}

// A reader hands out the words of a puzzle.
type reader struct {
	scanner     *puzzlekit.Scanner
	typed       string         // what is left of the line,
	rest        puzzlekit.Span // and the same with separators for all its punctuation
	word        word           // which is empty at the end
	startsALine bool           // whether word does
}

// advance moves on to the next word.
func (r *reader) advance() {
	for r.startsALine = false; r.rest.Trim().Text == ""; r.startsALine = true {
		line, ok := r.scanner.Next()
		if !ok {
			r.word, r.startsALine = word{}, true
			return
		}
		r.typed, r.rest = line.Text, line.SplitSize().Blanking(brackets+"'")
	}
	field, _ := r.rest.CutField()
	start := strings.Index(r.rest.Text, field.Text)
	end := start + len(field.Text)
	r.word = word{field, r.typed[:start]}
	r.typed, r.rest = r.typed[end:], r.rest.Slice(end, len(r.rest.Text))
}

// number takes the word as a number.
func (r *reader) number(what string, least, most int) (int, error) {
	if r.word.Text == "" {
		_, err := r.scanner.Line(what)
		return 0, err
	}
	defer r.advance()
	return r.word.Int(what, least, most)
}

// followsTimes reports whether the word is the second half of a size such as 8x10.
func (w word) followsTimes() bool { return strings.ContainsAny(w.before, "xX*хХ") }

func parse(s *puzzlekit.Scanner) (in Instance, err error) {
	s.SkipComments(isShots)
	r := &reader{scanner: s}
	r.advance()
	if in.Size, err = r.number("the size of the board", 1, maxSize); err != nil {
		return in, err
	}
	if r.word.followsTimes() {
		if in.Height, err = r.number("the height of the board", 1, maxSize); err != nil {
			return in, err
		}
	}
	if in.Fleet, err = r.fleet(); err != nil {
		return in, err
	}
	err = r.shots(&in)
	return in, err
}

// fleet reads the numbers that follow on one line.
func (r *reader) fleet() (fleet []int, err error) {
	if r.word.Text == "" {
		_, err := r.scanner.Line("the fleet")
		return nil, err
	}
	for previous := r.word; len(fleet) == 0 || !r.startsALine && r.word.isNumeric(); {
		w, what := r.word, fmt.Sprintf("the number of ships of length %d", len(fleet)+1)
		switch {
		case w.Gap() > 0: // to skip an empty spreadsheet cell would shorten all the longer ships
			return nil, w.Errorf("%s is missing; write 0 for none", what)
		case w.followsTimes():
			return nil, w.Errorf("the fleet should count the ships of length 1, of length 2 and so on, with no %q", strings.TrimSpace(w.before))
		case len(fleet) > 0 && strings.ContainsAny(w.before, brackets), len(fleet) > 1 && w.followsSemicolon() != previous.followsSemicolon():
			return nil, w.Errorf("the fleet is divided before %s; if the board has two sizes, write them as in 6x6", w.Quote())
		case len(fleet) == maxLength:
			return nil, w.Errorf("the fleet lists more lengths than the limit of %d", maxLength)
		}
		ships, err := r.number(what, 0, maxShips)
		if err != nil {
			return nil, err
		}
		fleet, previous = append(fleet, ships), w
	}
	return fleet, nil
}

func (w word) followsSemicolon() bool { return strings.Contains(w.before, ";") }

func (w word) isNumeric() bool {
	return puzzlekit.StartsWithDigit(w.Span) || strings.HasPrefix(w.Text, "-")
}
