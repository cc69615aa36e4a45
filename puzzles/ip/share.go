package ip

import (
	"strings"

	"github.com/cluesat/cluesat"
)

// pivots are the first characters, as many as every address has.
func pivots(p Pieces) []cluesat.Pivot[string] {
	list := make([]cluesat.Pivot[string], min(shortest, p.length()))
	for i := range list {
		list[i] = cluesat.Pivot[string]{Name: characterList, Index: i, Of: func(address string) int {
			if i >= len(address) {
				return 0
			}
			return strings.IndexByte(symbols, address[i])
		}}
	}
	return list
}
