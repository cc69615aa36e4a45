package grid

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// text returns a clue as it is typed: its numbers, then its sign.
func (k *Kind) text(c Clue) string {
	numbers := make([]string, len(c.Numbers))
	for i, n := range c.Numbers {
		switch {
		case n != Unknown:
			numbers[i] = strconv.Itoa(n)
		case k.Bare == "":
			numbers[i] = "?"
		}
	}
	text := strings.Join(numbers, k.Join)
	if k.Bare != "" && slices.Max(c.Numbers) == Unknown {
		text = k.Bare
	}
	if c.Sign != 0 {
		text += string(c.Sign)
	}
	return text
}

// read is the inverse of text. It reports false if the text has another shape.
func (k *Kind) read(at Place, text string) (Clue, bool) {
	c := Clue{At: at}
	if k.Signs != "" {
		sign, size := utf8.DecodeLastRuneInString(text)
		c.Sign, text = k.usual(sign), text[:len(text)-size]
	}
	if k.Most == 0 {
		return c, text == ""
	}
	numbers := []string{text}
	switch {
	case k.Bare != "" && strings.EqualFold(text, k.Bare):
		numbers = slices.Repeat([]string{"?"}, max(k.Several, 1))
	case k.Several > 0 && text != "":
		numbers = strings.Split(text, k.Join)
	}
	for _, number := range numbers {
		n, err := strconv.ParseUint(number, 10, 31)
		switch {
		case number == "?" || number == "":
			c.Numbers = append(c.Numbers, Unknown)
		case err != nil:
			return c, false
		default:
			c.Numbers = append(c.Numbers, int(n))
		}
	}
	return c, true
}

// usual returns the sign that a typed character stands for.
func (k *Kind) usual(typed rune) rune {
	for word := range strings.FieldsSeq(k.Also) {
		if pair := []rune(word); pair[0] == typed {
			return pair[1]
		}
	}
	return typed
}

// readClue reads the text in a place as a clue of any of the genre's kinds.
func (b *Board) readClue(at Place, text string) (Clue, error) {
	var forms []string
	for _, k := range b.Genre.Clues {
		if c, ok := k.read(at, text); ok && k.covers(b, c) {
			return c, b.admit(c)
		}
		if k.sites()&b.site(at) != 0 {
			forms = append(forms, k.form())
		}
	}
	if forms == nil {
		return Clue{}, errors.New("no clue can stand here")
	}
	return Clue{}, fmt.Errorf("expected %s, or `.` for no clue", strings.Join(forms, ", or "))
}

// form says how a kind of clue is typed.
func (k *Kind) form() string {
	signs := "`" + strings.Join(strings.Split(k.Signs, ""), "` `") + "`"
	if len(k.Signs) > 1 {
		signs = "one of " + signs
	}
	form := fmt.Sprintf("a number from %d to %d", k.Least, k.Most)
	switch {
	case k.Typed != "":
		return k.Typed
	case k.Most == 0 && k.Name != "" && strings.ContainsAny(k.Name[:1], "aeiou"):
		return signs + " for an " + k.Name
	case k.Most == 0 && k.Name != "":
		return signs + " for a " + k.Name
	case k.Most == 0:
		return signs
	case k.Join != "":
		form = fmt.Sprintf("%d numbers from %d to %d with `%s` between them", k.Several, k.Least, k.Most, k.Join)
	case k.Several > 0:
		form = fmt.Sprintf("up to %d digits from %d to %d, run together", k.Several, k.Least, k.Most)
	}
	if k.Bare != "" {
		form += " (`" + k.Bare + "` for none)"
	} else {
		form += " (`?` if unknown)"
	}
	if k.Signs != "" {
		form += " and then " + signs
	}
	return form
}
