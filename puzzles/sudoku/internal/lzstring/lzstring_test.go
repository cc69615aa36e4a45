package lzstring

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"
)

// The packed forms are what lz-string 1.5 gives.
var known = map[string]string{
	"":                       "Q===",
	"a":                      "IZA=",
	"aaaaaaaaaa":             "IY1o",
	`{"size":9}`:             "N4IgzglgXgpiBcBOAvkA",
	"abcabcabcd é 数独 💡 abab": "IYIwxqHgJgBAl7QDqaBunWheDcIU7tSiA===",
}

func TestKnownTexts(t *testing.T) {
	for text, data := range known {
		if got := Compress(text); got != data {
			t.Errorf("%q packs to %s, want %s", text, got, data)
		}
		if got, err := Decompress(data, 100); got != text || err != nil {
			t.Errorf("%s unpacks to %q, %v, want %q", data, got, err, text)
		}
	}
}

func TestBadData(t *testing.T) {
	if _, err := Decompress(Compress(strings.Repeat("a", 10_000)), 9999); !errors.Is(err, ErrTooLong) {
		t.Errorf("over the limit: %v", err)
	}
	for _, data := range []string{"", "N4IgzglgXg", "N4Ig!glgXgpiBcBOAvkA", "////"} {
		if _, err := Decompress(data, 100); !errors.Is(err, ErrDamaged) {
			t.Errorf("%q: %v", data, err)
		}
	}
}

func FuzzRoundTrip(f *testing.F) {
	for text, data := range known {
		f.Add(text)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = Decompress(text, 1<<16)
		if got, err := Decompress(Compress(text), len(text)); utf8.ValidString(text) && (got != text || err != nil) {
			t.Errorf("%q comes back as %q, %v", text, got, err)
		}
	})
}
