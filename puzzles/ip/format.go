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
