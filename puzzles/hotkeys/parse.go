package hotkeys

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/cluesat/cluesat/puzzlekit"
)

func parse(s *puzzlekit.Scanner) (in Instance, err error) {
	s.SkipTitle(puzzlekit.StartsWithDigit)
	n, err := s.Int("the number of captions", 1, maxCaptions)
	if err != nil {
		return in, err
	}
	for len(in.Captions) < n {
		line, err := s.Line(fmt.Sprintf("caption %d of %d", len(in.Captions)+1, n))
		if err != nil {
			return in, err
		}
		// Words share a line only if all of them do. Otherwise "save as" would be two captions.
		words := []puzzlekit.Span{line}
		if len(in.Captions) == 0 && len(line.Fields(n+1)) == n {
			words = line.Fields(n)
		}
		for _, word := range words {
			caption, err := parseCaption(word)
			if err != nil {
				return in, err
			}
			in.Captions = append(in.Captions, caption)
		}
	}
	return in, s.End(fmt.Sprintf("caption %d of %d", n, n))
}

func parseCaption(word puzzlekit.Span) (string, error) {
	at := strings.IndexFunc(word.Text, func(r rune) bool { return notLetter(r) && notLetter(r-'A'+'a') })
	if at >= 0 {
		r, _ := utf8.DecodeRuneInString(word.Text[at:])
		return "", word.Slice(at, at).Errorf("a caption is one word in the Latin letters a to z, and cannot hold %q", r)
	}
	if len(word.Text) > maxLength {
		return "", word.Errorf("the caption has %d letters, which is over the limit of %d", len(word.Text), maxLength)
	}
	return strings.ToLower(word.Text), nil
}

func parseAnswer(s *puzzlekit.Scanner, in Instance) (Keys, error) {
	keys := make(Keys, len(in.Captions))
	for i, caption := range in.Captions {
		word, err := s.Field(fmt.Sprintf("caption %d", i+1))
		if err != nil {
			return nil, err
		}
		before, after, marked := strings.Cut(strings.ToLower(word.Text), "&")
		switch {
		case before+after != caption || marked && after == "":
			return nil, word.Errorf("caption %d should be %q with at most one & before a letter, not %s", i+1, caption, word.Quote())
		case marked && position(before, after[0]) > 0:
			return nil, word.Errorf("in caption %d the & should stand before the leftmost %c", i+1, after[0])
		case marked:
			keys[i] = after[0]
		}
	}
	return keys, nil
}

func validate(in Instance) error {
	if n := len(in.Captions); n < 1 || n > maxCaptions {
		return fmt.Errorf("there are %d captions, but there must be from 1 to %d", n, maxCaptions)
	}
	for i, caption := range in.Captions {
		if caption == "" || len(caption) > maxLength || strings.ContainsFunc(caption, notLetter) {
			return fmt.Errorf("caption %d should be 1 to %d letters from a to z", i+1, maxLength)
		}
	}
	return nil
}

func notLetter(r rune) bool { return r < 'a' || r > 'z' }
