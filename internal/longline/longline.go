// Package longline bounds the lines of formulas and of solvers' output.
package longline

import (
	"fmt"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat"
)

// Max returns the length of the longest line that is read, in bytes: 128 MiB, or
// less under a memory limit.
func Max() int {
	const copies = 8
	return budget.Ceiling(copies*128<<20) / copies
}

// Error returns the error for a line that is over [Max].
func Error(line int) error {
	return &sat.SyntaxError{Line: line, Cause: fmt.Sprintf("the line is longer than the limit of %d MB", Max()>>20)}
}
