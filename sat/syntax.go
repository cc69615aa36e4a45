package sat

import "fmt"

// MaxVars is the most variables that a formula in a file may have.
const MaxVars = 100_000_000

// A SyntaxError says where and why a formula or a solver's output could not be read.
type SyntaxError struct {
	Line  int // from 1
	Cause string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }
