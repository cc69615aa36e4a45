// Package cdcl holds what the conflict-driven clause learning searches share: the
// VSIDS heap, the clause arena and the restart sequence.
package cdcl

import "math/bits"

// Luby returns term i, from 1, of the sequence 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8…,
// which spaces out restarts (Luby, Sinclair and Zuckerman 1993).
func Luby(i int) int {
	for i&(i+1) != 0 {
		i -= 1<<(bits.Len(uint(i))-1) - 1
	}
	return (i + 1) / 2
}
