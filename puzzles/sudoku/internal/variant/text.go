package variant

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// A Text collects the typed rules of a puzzle, which make sense only once its side is known.
type Text struct {
	rules   [][]puzzlekit.Span // each starts with its word
	regions []puzzlekit.Span   // a label for each cell
	size    int
}

// maxLine is more than all the rules of the largest puzzle take.
const maxLine = 1 << 18

// Empty reports whether there are no rules yet.
func (t *Text) Empty() bool { return len(t.rules) == 0 }

// Side returns the side that the rules state or that the regions have, or else 0.
func (t *Text) Side() int {
	for side := MinSide; side <= MaxSide; side++ {
		if side == t.size || t.size == 0 && side*side == len(t.regions) {
			return side
		}
	}
	return 0
}

// Add takes the rules on a line.
func (t *Text) Add(line puzzlekit.Span) error {
	if len(line.Text) > maxLine {
		return line.Errorf("this line is longer than any puzzle's rules")
	}
	for fields := fieldsOf(line); len(fields) > 0; {
		word, name := fields[0], strings.ToLower(fields[0].Text)
		if !isWord(word) {
			return word.Errorf("%s is not a rule: `cluesat help sudoku` lists them", word.Quote())
		}
		if len(t.rules) == maxClues {
			return word.Errorf("a puzzle may have at most %d clues", maxClues)
		}
		n := 1 + slices.IndexFunc(fields[1:], isWord)
		if n == 0 || name == unreadWord {
			n = len(fields)
		}
		rule := fields[:n]
		t.rules, fields = append(t.rules, rule), fields[n:]
		var err error
		switch {
		case name == regionsWord && t.regions != nil:
			err = word.Errorf("the regions are given twice")
		case name == regionsWord:
			t.regions = Labels(rule[1:])
		case name == sizeWord:
			t.size, err = readSize(word, rule[1:])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readSize takes 6, or 6x6.
func readSize(word puzzlekit.Span, fields []puzzlekit.Span) (int, error) {
	if len(fields) == 1 {
		if sides := fields[0].SplitSize().Fields(3); len(sides) == 1 || len(sides) == 2 && sides[0].Text == sides[1].Text {
			return sides[0].Int("the size", MinSide, MaxSide)
		}
	}
	return 0, word.Errorf("the size should be one number, as in `size 6`")
}

// WantsRegions reports whether the last word was "regions", with rows still to come.
func (t *Text) WantsRegions() bool {
	return !t.Empty() && strings.EqualFold(t.rules[len(t.rules)-1][0].Text, regionsWord) && len(t.regions) == 0
}

// SetRegions takes the rows that follow the word "regions".
func (t *Text) SetRegions(rows [][]puzzlekit.Span) { t.regions = Labels(slices.Concat(rows...)) }

// Labels returns a label for each cell: each field, or each character if the fields are rows.
func Labels(fields []puzzlekit.Span) (labels []puzzlekit.Span) {
	if !slices.ContainsFunc(fields, func(field puzzlekit.Span) bool { return len(field.Text) >= MinSide }) {
		return fields
	}
	for _, field := range fields {
		for i, r := range field.Text {
			labels = append(labels, field.Slice(i, min(i+len(string(r)), len(field.Text))))
		}
	}
	return labels
}

// Variant reads the rules for a grid of some side.
func (t *Text) Variant(side int) (*Variant, error) {
	if side > MaxSide {
		return nil, t.rules[0][0].Errorf("a variant may be up to %d×%d, but this grid is %d×%d", MaxSide, MaxSide, side, side)
	}
	v := New(side)
	// Regions come first, since other rules may refer to them.
	isRegions := func(rule []puzzlekit.Span) bool { return strings.EqualFold(rule[0].Text, regionsWord) }
	if i := slices.IndexFunc(t.rules, isRegions); i >= 0 {
		if err := v.readRegions(t.regions); err != nil {
			return nil, t.rules[i][0].Errorf("%v", err)
		}
	}
	if _, boxed := shape.Of(side); !boxed && t.regions == nil {
		return nil, t.rules[0][0].Errorf("a %d×%[1]d grid has no boxes, so it needs `regions`", side)
	}
	for _, rule := range t.rules {
		var err error
		switch word := rule[0]; strings.ToLower(word.Text) {
		case regionsWord:
		case sizeWord:
			if t.size != side {
				err = word.Errorf("the size is %d, but the grid is %d×%d", t.size, side, side)
			}
		case unreadWord:
			_, what, _ := strings.Cut(word.Typed(), word.Text)
			v.Skip(cmp.Or(strings.TrimSpace(what), "something"))
		default:
			err = v.readRule(word, rule[1:])
		}
		if err != nil {
			return nil, err
		}
	}
	return v, nil
}
