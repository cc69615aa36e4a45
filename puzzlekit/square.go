package puzzlekit

import (
	"slices"
	"strconv"
)

// A Square is a place on a board, named as in chess: {0, 0} is a1, and the
// columns after z are aa, ab and so on. Each puzzle says where row 1 is.
type Square struct{ Column, Row int }

func (q Square) String() string { return string(q.Append(nil)) }

// Append appends the square's name to text.
func (q Square) Append(text []byte) []byte {
	start := len(text)
	for n := q.Column + 1; n > 0; n = (n - 1) / 26 {
		text = append(text, byte('a'+(n-1)%26))
	}
	slices.Reverse(text[start:])
	return strconv.AppendInt(text, int64(q.Row)+1, 10)
}

// On reports whether the square is on a board of that size.
func (q Square) On(width, height int) bool {
	return 0 <= q.Column && q.Column < width && 0 <= q.Row && q.Row < height
}

// Square reads the span as the name of a square, in either case.
func (s Span) Square() (Square, error) {
	const maxLetters = 6
	column, letters := 0, 0
	for ; letters < min(len(s.Text), maxLetters); letters++ {
		c := s.Text[letters] | ('a' - 'A')
		if c < 'a' || c > 'z' {
			break
		}
		column = column*26 + int(c-'a') + 1
	}
	row, err := strconv.ParseUint(s.Text[letters:], 10, 31)
	if letters == 0 || err != nil {
		return Square{}, s.Errorf("%s is not a square such as b3", s.Quote())
	}
	return Square{column - 1, int(row) - 1}, nil
}
