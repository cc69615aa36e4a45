package checkers

import (
	"fmt"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/internal/squares"
)

func parse(s *puzzlekit.Scanner) (Board, error) {
	s.SkipTitle(puzzlekit.StartsWithDigit)
	n, err := parseSize(s)
	if err != nil {
		return nil, err
	}
	board := make(Board, n)
	for i := range board {
		line, err := s.Line(fmt.Sprintf("row %d of %d", i+1, n))
		if err != nil {
			return nil, err
		}
		if board[i], err = parseRow(line, n); err != nil {
			return nil, err
		}
	}
	if next, ok := s.Peek(); ok && puzzlekit.StartsWithDigit(next) {
		return board, nil // the next of a batch
	}
	return board, s.End(fmt.Sprintf("the %d rows", n))
}

// parseSize reads N, which may be given twice, as in 8x8.
func parseSize(s *puzzlekit.Scanner) (int, error) {
	line, err := s.Line("the size N")
	if err != nil {
		return 0, err
	}
	side, rest := line.SplitSize().CutField()
	n, err := side.Int("the size N", 1, maxSize)
	if err == nil && rest.Text != "" && rest.Text != side.Text {
		err = rest.Errorf("unexpected %s after the size: the board is N by N, and each row has a line of its own", rest.Quote())
	}
	return n, err
}

func parseRow(line puzzlekit.Span, n int) (string, error) {
	var row []byte
	for at, c := range line.Blanking("\t,;\"").Text {
		switch c {
		case ' ':
		case '.':
			row = append(row, Empty)
		case 'O', 'o', 'О', 'о': // Latin, then Cyrillic
			row = append(row, White)
		case 'X', 'x', 'Х', 'х':
			row = append(row, Black)
		default:
			return "", line.Slice(at, at).Errorf("%q is not one of . (empty), the letter O (white) and X (black)", c)
		}
	}
	if len(row) != n {
		return "", line.Errorf("this row has %d squares, not %d", len(row), n)
	}
	return string(row), nil
}

func validate(b Board) error {
	if len(b) < 1 || len(b) > maxSize {
		return fmt.Errorf("the board has %d rows, but must have 1 to %d", len(b), maxSize)
	}
	for _, row := range b {
		if len(row) != len(b) || strings.Trim(row, string([]byte{Empty, White, Black})) != "" {
			return fmt.Errorf("the row %.30q is not %d squares of ., O and X", row, len(b))
		}
	}
	return nil
}

// parseAnswer also takes the colon of draughts notation between squares.
func parseAnswer(s *puzzlekit.Scanner, _ Board) (Capture, error) {
	line, err := s.Line("a capture")
	if err != nil {
		return nil, err
	}
	return squares.Parse(line, "-:")
}
