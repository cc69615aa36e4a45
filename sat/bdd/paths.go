package bdd

import "math/big"

// countPaths returns the number of assignments to the levels that are not hidden
// under which root is true. It pushes counts downwards a level at a time, so that
// only the long numbers of one frontier are alive at once.
func (t *table) countPaths(root node, hidden []bool) (*big.Int, error) {
	above := make([]uint, len(hidden)+1) // shown levels above each level
	for level, isHidden := range hidden {
		above[level+1] = above[level]
		if !isHidden {
			above[level+1]++
		}
	}
	ways := make([]*big.Int, len(t.shapes)) // to reach each node
	waiting := make([][]node, len(above))
	var scaled big.Int
	reach := func(n node, count *big.Int, decided uint) {
		if n == never {
			return
		}
		level := t.shapes[n].level
		if ways[n] == nil {
			ways[n] = new(big.Int)
			waiting[level] = append(waiting[level], n)
		}
		ways[n].Add(ways[n], scaled.Lsh(count, above[level]-decided))
	}
	ways[always] = new(big.Int)
	reach(root, big.NewInt(1), 0)
	for level := range hidden {
		for _, n := range waiting[level] {
			if !t.spend(1 + len(ways[n].Bits())/64) {
				return nil, t.err
			}
			reach(t.shapes[n].low, ways[n], above[level+1])
			reach(t.shapes[n].high, ways[n], above[level+1])
			ways[n] = nil
		}
	}
	return ways[always], nil
}
