package variant

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// The typed form is a stream of fields. Each rule is a word, then its numbers
// and cells, up to the next word. These words are for what is not a clue.
const (
	sizeWord    = "size"
	regionsWord = "regions"
	unreadWord  = "unread"
)

// ParsePlace reads a name such as r1c2, in either case.
func ParsePlace(name string) (Place, error) {
	row, column, _ := strings.Cut(strings.ToLower(name), "c")
	row, isRow := strings.CutPrefix(row, "r")
	r, badRow := strconv.ParseInt(row, 10, 8)
	c, badColumn := strconv.ParseInt(column, 10, 8)
	if !isRow || badRow != nil || badColumn != nil {
		return Place{}, fmt.Errorf("%.20q is not a cell such as r1c2", name)
	}
	return Place{int(r), int(c)}, nil
}

// ParseCell reads the name of a cell in the grid.
func (v *Variant) ParseCell(name string) (int, error) {
	place, err := ParsePlace(name)
	cell, inside := v.CellAt(place)
	if err == nil && !inside {
		err = fmt.Errorf("%v is not in the %d×%d grid", place, v.Side, v.Side)
	}
	return cell, err
}

// kindsOf returns the rules that a word names. It may be in any case, have
// hyphens, or be a key of f-puzzles.
func kindsOf(word string) []Kind {
	if word == "" || word[0] < 'A' {
		return nil
	}
	last := len(word) - 1 // may be the sign of a diagonal
	word = strings.ToLower(strings.ReplaceAll(word[:last], "-", "") + word[last:])
	switch word {
	case "diagonal", "diagonals":
		return []Kind{RisingDiagonal, FallingDiagonal}
	case "killer":
		return []Kind{Cage}
	case "germanwhispers":
		return []Kind{Whispers}
	case "whitedot", "white":
		return []Kind{Difference}
	case "blackdot", "black":
		return []Kind{Ratio}
	case "negative", "xv": // keys that stand for more than one kind
		return nil
	}
	for kind, f := range forms {
		if word == strings.Replace(f.word, "negative-", "negative", 1) || word == f.key {
			return []Kind{Kind(kind)}
		}
	}
	return nil
}

// IsSwitch reports whether a word is a whole rule, such as "antiknight".
func IsSwitch(word string) bool {
	kinds := kindsOf(word)
	return kinds != nil && kinds[0].Layout() == Everywhere || strings.EqualFold(word, "windoku")
}

func isWord(field puzzlekit.Span) bool {
	word := strings.ToLower(field.Text)
	return kindsOf(word) != nil || IsSwitch(word) || word == sizeWord || word == regionsWord || word == unreadWord
}

// fieldsOf splits a line. It joins the words of a name such as "little killer",
// and spells out a cage that is written as 3=r1c1+r1c2.
func fieldsOf(line puzzlekit.Span) (fields []puzzlekit.Span) {
	for field := range line.Blanking(":|").FieldsSeq() {
		switch last := len(fields) - 1; {
		case isEquation(field):
			fields = slices.AppendSeq(append(fields, field.Reworded(Cage.String())), field.Blanking("=+").FieldsSeq())
		case last >= 0 && !strings.ContainsAny(field.Text, "0123456789") && kindsOf(fields[last].Text+field.Text) != nil:
			fields[last] = fields[last].Reworded(fields[last].Text + field.Text)
		default:
			fields = append(fields, field)
		}
	}
	return fields
}

func isEquation(field puzzlekit.Span) bool {
	return strings.HasPrefix(strings.ToLower(strings.TrimLeft(field.Text, "0123456789")), "=r")
}

func isPlace(field puzzlekit.Span) bool {
	_, err := ParsePlace(field.Text)
	return err == nil
}

// IsRule reports whether a line is meant as rules, and not as a title or a row.
func IsRule(line puzzlekit.Span) bool {
	const enough = 200 // bytes, to tell
	if first, _ := line.CutField(); first.Text == "" || first.Text[0] < 'A' && !isEquation(first) {
		return false
	}
	fields := fieldsOf(line.Slice(0, min(len(line.Text), enough)))
	if len(fields) == 0 {
		return false
	}
	for i, field := range fields {
		switch word, rest := strings.ToLower(field.Text), fields[i+1:]; {
		case word == unreadWord:
			return len(rest) > 0
		case word == sizeWord:
			return len(rest) > 0 && strings.Trim(rest[0].Text, "0123456789xX") == ""
		case word == regionsWord:
			return len(rest) == 0 || len(Labels(rest)) >= MinSide*MinSide
		case !IsSwitch(word):
			return slices.ContainsFunc(rest, isPlace)
		}
	}
	return true
}

// CutRules splits a line where rules start after something else.
func CutRules(line puzzlekit.Span) (before, rules puzzlekit.Span) {
	for i := 1; i < min(len(line.Text), 4*MaxSide*MaxSide); i++ {
		if !strings.ContainsAny(line.Text[i-1:i], " \t,;:") || line.Text[i] <= ' ' {
			continue
		}
		rules = line.Slice(i, len(line.Text))
		first, rest := rules.Slice(0, min(len(rules.Text), 40)).CutField()
		second, _ := rest.CutField()
		isMark := len(first.Text) == 1 && !isPlace(second) // an x may be an empty cell
		if (isWord(first) && !isMark || isEquation(first)) && IsRule(rules) {
			return line.Slice(0, i), rules
		}
	}
	return line, puzzlekit.Span{}
}
