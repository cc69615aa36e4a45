package driver

import "github.com/cluesat/cluesat/encode"

// A Share is the Part-th of Parts disjoint sets of answers, from 1. The zero
// value is all the answers.
//
// Each of an answer's pivots adds a pseudo-random key for its value, and the
// sum modulo Parts picks the share. So it is the same for every engine.
type Share struct{ Part, Parts int }

// MaxParts is the most shares that answers can be divided into.
const MaxParts = 1 << 20

// Whole reports whether the share holds every answer.
func (s Share) Whole() bool { return s.Parts <= 1 }

// Has reports whether the share holds the answers with these values for all the
// puzzle's pivots, in order.
func (s Share) Has(pivots ...int) bool {
	return s.HasFunc(len(pivots), func(position int) int { return pivots[position] })
}

// HasFunc is Has for that many pivots, whose values a function gives.
func (s Share) HasFunc(pivots int, value func(position int) int) bool {
	if s.Whole() {
		return true
	}
	sum := 0
	for position := range pivots {
		sum = s.Step(sum, position, value(position))
	}
	return s.Owns(sum)
}

// Step and Owns are Has in two parts, for a solver that meets the pivots one by
// one, in any order. Step adds a pivot to a sum, which starts at 0 and stays below Parts.
func (s Share) Step(sum, position, value int) int {
	if s.Whole() {
		return 0
	}
	// The finaliser of SplitMix64. Changing it would change which share holds what.
	key := (uint64(position+1)<<32 + uint64(value)) * 0x9e3779b97f4a7c15
	key = (key ^ key>>30) * 0xbf58476d1ce4e5b9
	key = (key ^ key>>27) * 0x94d049bb133111eb
	return (sum + int((key^key>>31)%uint64(s.Parts))) % s.Parts
}

// Owns reports whether the sum over all the pivots belongs to the share.
func (s Share) Owns(sum int) bool { return s.Whole() || sum == s.Part-1 }

func (s Share) validate() error {
	if s != (Share{}) && (s.Part < 1 || s.Part > s.Parts || s.Parts > MaxParts) {
		return Usagef("part %d/%d should be K/N with 1 ≤ K ≤ N ≤ %d", s.Part, s.Parts, MaxParts)
	}
	return nil
}

// inShare returns the test of whether an answer is in the job's share.
func (j *Job) inShare() func(any) bool {
	if j.Share.Whole() {
		return func(any) bool { return true }
	}
	pivots := j.Pivots()
	return func(a any) bool {
		return j.Share.HasFunc(len(pivots), func(i int) int { return pivots[i].InAnswer(a) })
	}
}

// postShare states the same test as constraints.
func (j *Job) postShare(b *encode.Builder) {
	var values []encode.Int
	for _, pivot := range j.Pivots() {
		values = append(values, pivot.InModel(b))
	}
	step := func(position, sum, value int) (int, bool) { return j.Share.Step(sum, position, value), true }
	b.Automaton(values, 0, step, j.Share.Owns)
}
