// Package pivot makes the usual kinds of [cluesat.Pivot].
package pivot

import (
	"github.com/cluesat/cluesat"
)

// First returns the first n variables with a name as pivots. In an answer,
// variable i has the value of(answer, i).
func First[A any](name string, n int, of func(answer A, i int) int) []cluesat.Pivot[A] {
	all := make([]cluesat.Pivot[A], n)
	for i := range all {
		all[i] = cluesat.Pivot[A]{Name: name, Index: i, Of: func(answer A) int { return of(answer, i) }}
	}
	return all
}

// Bool returns a Boolean variable as a pivot.
func Bool[A any](name string, index int, holds func(A) bool) cluesat.Pivot[A] {
	return cluesat.Pivot[A]{Name: name, Index: index, Of: func(answer A) int {
		if holds(answer) {
			return 1
		}
		return 0
	}}
}
