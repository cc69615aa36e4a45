package ip

import (
	"fmt"
	"math/bits"
	"strings"
)

func check(p Pieces, address string) error {
	if n := strings.Count(address, ".") + 1; n != 4 {
		return fmt.Errorf("%.30q has %d numbers, not 4", address, n)
	}
	for number := range strings.SplitSeq(address, ".") {
		switch {
		case !isNumber(number):
			return fmt.Errorf("%.30q has %.30q in place of a number", address, number)
		case len(number) > 1 && number[0] == '0':
			return fmt.Errorf("%.30s has a leading zero in %.30s", address, number)
		case len(number) > 3 || len(number) == 3 && number > "255":
			return fmt.Errorf("%.30s has %.30s, which is over 255", address, number)
		}
	}
	if len(p) > maxPieces || len(address) != p.length() || !p.cover(address, 1<<len(p)-1) {
		return fmt.Errorf("%s cannot be cut into just the given pieces", address)
	}
	return nil
}

// cover reports whether text is the pieces in the set left, in some order.
func (p Pieces) cover(text string, left uint) bool {
	var failed uint // lengths that were tried: pieces of one length that fit are equal
	for set := left; set != 0; set &= set - 1 {
		i := bits.TrailingZeros(set)
		if piece := p[i]; strings.HasPrefix(text, piece) && failed>>len(piece)&1 == 0 {
			if p.cover(text[len(piece):], left&^(1<<i)) {
				return true
			}
			failed |= 1 << len(piece)
		}
	}
	return left == 0 && text == ""
}

func cause(p Pieces) string {
	if dots := strings.Count(strings.Join(p, ""), "."); dots != 3 {
		return fmt.Sprintf("an address has 3 dots, but the pieces have %d", dots)
	}
	if n := p.length(); n < shortest || n > longest {
		return fmt.Sprintf("an address has %d to %d characters, but the pieces have %d", shortest, longest, n)
	}
	return ""
}
