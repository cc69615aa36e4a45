package ip

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/cluesat/cluesat/puzzlekit"
)

func parse(s *puzzlekit.Scanner) (p Pieces, err error) {
	for line, ok := s.Next(); ok; line, ok = s.Next() {
		if at := decimalComma(line.Text); at >= 0 {
			return nil, line.Slice(at, at).Errorf("this comma could be a dot or stand between pieces; write a dot, or one piece a line")
		}
		for piece := range line.FieldsSeq() {
			if at, err := strayCharacter(piece.Text); err != nil {
				return nil, piece.Slice(at, at).Errorf("%v", err)
			}
			p = append(p, piece.Text)
			if len(p) > maxPieces {
				return nil, piece.Errorf("this is one piece over the limit of %d", maxPieces)
			}
		}
	}
	if len(p) == 0 {
		return nil, s.Errorf("there are no pieces")
	}
	return p, nil
}

// decimalComma returns the offset of a comma that a spreadsheet may have put for
// a piece's dot, as in 7,2, or else -1.
func decimalComma(line string) int {
	at := 0
	for cell := range strings.FieldsFuncSeq(line, func(c rune) bool { return strings.ContainsRune(" \t;\"", c) }) {
		at += strings.Index(line[at:], cell)
		if whole, fraction, _ := strings.Cut(cell, ","); isNumber(whole) && isNumber(fraction) {
			return at + len(whole)
		}
		at += len(cell)
	}
	return -1
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, symbols[1:]) == "" }

func strayCharacter(piece string) (at int, err error) {
	rest := strings.TrimLeft(piece, symbols)
	if rest == "" {
		return 0, nil
	}
	c, _ := utf8.DecodeRuneInString(rest)
	return len(piece) - len(rest), fmt.Errorf("a piece is made of digits and dots, not %q (a title starts with #)", c)
}

func validate(p Pieces) error {
	if len(p) < 1 || len(p) > maxPieces {
		return fmt.Errorf("there are %d pieces, but there must be 1 to %d", len(p), maxPieces)
	}
	for i, piece := range p {
		if _, err := strayCharacter(piece); err != nil || piece == "" {
			return fmt.Errorf("piece %d, %.30q, is not a string of digits and dots", i+1, piece)
		}
	}
	return nil
}

func parseAnswer(s *puzzlekit.Scanner, _ Pieces) (string, error) {
	address, err := s.Field("an address")
	return address.Text, err
}
