package lattice

import (
	"context"
	"errors"
	"math"

	"github.com/cluesat/cluesat/internal/budget"
)

var errEnough = errors.New("no more words are wanted")

// A walk picks the multiple of each basis vector in turn, from the last, as in
// Schnorr and Euchner's enumeration. Each pick settles the point's part along one
// more star, and so adds to its length.
type walk struct {
	*Lattice
	visit func(uint64) bool
	meter *budget.Meter
	steps int // so far

	// These are by level, which is the number of picks still to make.
	parts   [][]float64 // the point so far
	offsets [][]float64 // how many times each earlier star is in the vectors picked
}

// List calls visit with each word, until it returns false. It takes about ten
// million steps a second, and returns budget.ErrSpent after maxSteps.
func (l *Lattice) List(ctx context.Context, maxSteps int, visit func(uint64) bool) error {
	if l.empty {
		return nil
	}
	top := len(l.vectors)
	if err := l.reduce(ctx, top); err != nil {
		return err
	}
	w, foot := &walk{Lattice: l, visit: visit, meter: budget.New(ctx, maxSteps)}, l.foot()
	for level := range top {
		w.parts, w.offsets = append(w.parts, make([]float64, len(foot))), append(w.offsets, make([]float64, level))
	}
	w.parts, w.offsets = append(w.parts, foot), append(w.offsets, make([]float64, top))
	for i := range top {
		w.offsets[top][i] = l.along(l.origin, i)
	}
	if err := w.descend(top, dot(foot, foot)); !errors.Is(err, errEnough) {
		return err
	}
	return nil
}

// descend makes the remaining picks, for a part with this squared length.
func (w *walk) descend(level int, norm float64) error {
	const patience = 5000 // steps, after which a branch is worth a costly test
	switch {
	case level == 0 && !w.visit(signBits(w.parts[0])):
		return errEnough
	case level == 0:
		return nil
	}
	next, due := level-1, w.steps+patience
	offset := w.offsets[level][next]
	pick := -math.RoundToEven(offset)
	// The picks go back and forth around the best, so they only get worse.
	for step := math.Copysign(1, -(pick + offset)); ; pick, step = pick+step, -step-math.Copysign(1, step) {
		if !w.meter.Spend(1) {
			return w.meter.Err()
		}
		w.steps++
		times := pick + offset
		longer := norm + times*times*w.norms[next]
		if longer > float64(len(w.origin))+tolerance {
			return nil
		}
		// A part p of a word w has p·p = p·w, which is at most the sum of p's magnitudes.
		if longer > extend(w.parts[next], w.parts[level], times, w.stars[next])+tolerance {
			continue
		}
		copy(w.offsets[next], w.offsets[level])
		addMultiple(w.offsets[next], pick, w.mu[next])
		if err := w.descend(next, longer); err != nil {
			return err
		}
		if w.steps > due {
			if w.missesCube(w.parts[level], level) {
				return nil
			}
			due = math.MaxInt
		}
	}
}

// extend sets to = from + times·star, and returns the sum of its magnitudes.
func extend(to, from []float64, times float64, star []float64) (sum float64) {
	from, star = from[:len(to)], star[:len(to)]
	for i := range to {
		to[i] = from[i] + times*star[i]
		sum += math.Abs(to[i])
	}
	return sum
}

func signBits(point []float64) (word uint64) {
	for i, x := range point {
		if x > 0 {
			word |= 1 << i
		}
	}
	return word
}
