package names

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/cluesat/cluesat/puzzlekit"
)

func parse(s *puzzlekit.Scanner) (r Range, err error) {
	s.SkipTitle(puzzlekit.StartsWithDigit)
	if r.Length, err = s.Int("the length L", 1, maxLength); err != nil {
		return r, err
	}
	var field puzzlekit.Span
	for i, bound := range []*string{&r.After, &r.Before} {
		what := fmt.Sprintf("the string S%d", i+1)
		if field, err = s.Field(what); err != nil {
			return r, err
		}
		*bound = strings.Map(smallLatin, field.Text)
		if at, err := misspelling(*bound, r.Length); err != nil {
			return r, field.Slice(at, at).Errorf("%s %v", what, err)
		}
	}
	if r.After >= r.Before {
		return r, field.Errorf("S1 must come before S2 in dictionary order, and does not")
	}
	if next, ok := s.Peek(); ok && next.Line() > field.Line() && puzzlekit.StartsWithDigit(next) {
		return r, nil // the next of a batch
	}
	return r, s.End("S2")
}

func smallLatin(c rune) rune {
	if 'A' <= c && c <= 'Z' {
		return c - 'A' + 'a'
	}
	return c
}

// misspelling says why text is no name of at most length letters, and at which byte.
func misspelling(text string, length int) (at int, err error) {
	at = strings.IndexFunc(text, func(c rune) bool { return c < 'a' || c > 'z' })
	switch {
	case at >= 0:
		c, _ := utf8.DecodeRuneInString(text[at:])
		return at, fmt.Errorf("holds %#U, which is not a letter from a to z", c)
	case text == "" || len(text) > length:
		return min(len(text), length), fmt.Errorf("has %d letters, but must have 1 to %d", len(text), length)
	}
	return 0, nil
}

func validate(r Range) error {
	if r.Length < 1 || r.Length > maxLength {
		return fmt.Errorf("the length is %d, but must be from 1 to %d", r.Length, maxLength)
	}
	for _, bound := range []string{r.After, r.Before} {
		if _, err := misspelling(bound, r.Length); err != nil {
			return fmt.Errorf("the bound %.30q %w", bound, err)
		}
	}
	if r.After >= r.Before {
		return fmt.Errorf("%.30q does not come before %.30q", r.After, r.Before)
	}
	return nil
}

func parseAnswer(s *puzzlekit.Scanner, _ Range) (string, error) {
	name, err := s.Field("a name")
	return name.Text, err
}
