// Package clique finds large cliques greedily.
package clique

import (
	"cmp"
	"slices"
)

// Grow adds to seed the first candidate by order, and then the first of those that
// are neighbours of all so far, until none is left. The candidates must be the
// seed's neighbours, and are overwritten. Each list of neighbours must be sorted.
func Grow[Node cmp.Ordered](seed Node, candidates []Node, neighbours func(Node) []Node, order func(a, b Node) int) []Node {
	members := []Node{seed}
	for len(candidates) > 0 {
		next := slices.MinFunc(candidates, order)
		members = append(members, next)
		around := neighbours(next)
		candidates = slices.DeleteFunc(candidates, func(n Node) bool {
			_, adjacent := slices.BinarySearch(around, n)
			return !adjacent
		})
	}
	return members
}
