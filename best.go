package cluesat

import "github.com/cluesat/cluesat/internal/driver"

type (
	// Best is a checked answer that may not be optimal: its Value, of the puzzle's
	// answer type, and its Cost. No answer costs less than Bound, if that is set.
	Best = driver.Best

	// Unproved is the error of a search that was stopped when it had an answer, but
	// no proof that none is better. It has that Best, and wraps the cause, Err.
	Unproved = driver.Unproved
)

// Announce returns the puzzle's line about a [Best] value, or "" if it has none.
func (in Instance) Announce(value any) string { return in.announce(value) }

// Unproved writes a [Best] value, and reports whether the text itself says that it
// is not known to be optimal.
func (in Instance) Unproved(value any) (text string, marked bool) {
	if text := in.unproved(value); text != "" {
		return text, true
	}
	return in.problem.Format(value), false
}
