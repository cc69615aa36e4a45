package packing

import "github.com/cluesat/cluesat/internal/budget"

// A Verdict is the outcome of a search that may run out of steps. A step is about
// the work of looking at one berth.
type Verdict int

// The verdicts.
const (
	Unknown Verdict = iota
	Possible
	Impossible
)

// Try runs a search on part of a meter's allowance.
func Try(m *budget.Meter, steps int, search func(*budget.Meter) ([]Berth, Verdict)) (ships []Berth, verdict Verdict) {
	m.Lend(steps, func(part *budget.Meter) { ships, verdict = search(part) })
	return ships, verdict
}
