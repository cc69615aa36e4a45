package sat

import "fmt"

// MaxVars is the most variables that a formula in a file may have.
const MaxVars = 100_000_000

// MaxLine returns the length of the longest line that is read from a file, in
// bytes: 128 MiB, or less under a memory limit.
func MaxLine() int {
	const copies = 8
	return Ceiling(copies*128<<20) / copies
}

// LongLine returns the error for a line that is over [MaxLine].
func LongLine(line int) error {
	return &SyntaxError{Line: line, Cause: fmt.Sprintf("the line is longer than the limit of %d MB", MaxLine()>>20)}
}

// A SyntaxError says where and why a formula or a solver's output could not be read.
type SyntaxError struct {
	Line  int // from 1
	Cause string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }
