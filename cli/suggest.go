package cli

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
)

// unknown returns the error for a word that is none of the choices, naming the
// nearest if it is near, and otherwise all.
func unknown(what, typed string, choices []string) error {
	lower := strings.ToLower(typed)
	distance := func(choice string) int {
		if len(lower) >= 3 && strings.HasPrefix(choice, lower) {
			return min(len(choice)-len(lower), 1)
		}
		return editDistance(lower, choice)
	}
	if len(choices) > 0 {
		nearest := slices.MinFunc(choices, func(a, b string) int { return distance(a) - distance(b) })
		if distance(nearest) <= 1+len(nearest)/4 {
			return cluesat.Usagef("unknown %s %q; did you mean %s?", what, typed, nearest)
		}
	}
	return cluesat.Usagef("unknown %s %q; the choices are %s", what, typed, strings.Join(choices, ", "))
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			default:
				d[i][j] = 1 + min(d[i-1][j-1], d[i-1][j], d[i][j-1])
			}
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
