package hotkeys

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/pivot"
)

// pivots are the keys of the first few captions.
func pivots(in Instance) []cluesat.Pivot[Keys] {
	return pivot.First(keyName, min(len(in.Captions), letters), func(keys Keys, i int) int { return number(keys[i]) })
}
