// Package luby spaces out the restarts of a search (Luby, Sinclair and Zuckerman 1993).
package luby

import "math/bits"

// Term returns term i, from 1, of the sequence 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8…
func Term(i int) int {
	for i&(i+1) != 0 {
		i -= 1<<(bits.Len(uint(i))-1) - 1
	}
	return (i + 1) / 2
}
