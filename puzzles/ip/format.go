package ip

import (
	"fmt"
	"strings"
)

func spell(p Pieces) string { return strings.Join(p, "\n") + "\n" }

func format(_ Pieces, address string) string { return address }

func fact(_ Pieces, _ string, position, symbol int) string {
	return fmt.Sprintf("character %d is %q", position+1, symbols[symbol])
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
