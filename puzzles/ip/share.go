package ip

import (
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/pivot"
)

// pivots are the first characters, as many as every address has.
func pivots(p Pieces) []cluesat.Pivot[string] {
	return pivot.First(characterName, min(shortest, p.length()), func(address string, i int) int {
		return strings.IndexByte(symbols, address[i])
	})
}
