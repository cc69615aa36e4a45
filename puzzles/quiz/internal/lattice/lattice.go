// Package lattice finds the words of up to 64 bits that agree with
// some given words in given numbers of places.
//
// With 1 for a set bit and -1 for a clear one, each such demand is a linear
// equation. Their solutions in odd numbers form a shifted lattice, and the words
// are its points of the least possible length, √n. This is the approach of
// Aardal, Hurkens and Lenstra (2000), and of Wassermann (2002).
package lattice

import (
	"context"
	"slices"
)

// A Lattice is the points origin + Σ zᵢ·basis[i], for whole numbers zᵢ. They include
// every word that meets the demands so far, and all of them satisfy the equations.
type Lattice struct {
	basis
	origin vector
	empty  bool
}

// tolerance is added to every bound on a squared length. Rounding errors are
// a million times smaller, and a point that is not a word is longer by 8.
const tolerance = 1e-4

// New returns the lattice of all words of n bits.
func New(n int) *Lattice {
	l := &Lattice{origin: slices.Repeat(vector{1}, n)}
	for i := range n {
		l.vectors = append(l.vectors, make(vector, n))
		l.vectors[i][i] = 2
	}
	l.orthogonalize()
	return l
}

// Empty reports whether the lattice is already known to hold no word.
func (l *Lattice) Empty() bool { return l.empty }

// Require keeps only the words that agree with word in just so many places. It
// reports whether that was news, which it can be at most 65 times.
func (l *Lattice) Require(ctx context.Context, word uint64, places int) (news bool, err error) {
	if l.empty || ctx.Err() != nil {
		return false, ctx.Err()
	}
	var signs, effects [64]int
	left := vector(signs[:len(l.origin)])
	for i := range left {
		left[i] = int(word>>i&1)*2 - 1
	}
	miss := 2*places - len(left) - dot(left, l.origin)
	for i, v := range l.vectors {
		effects[i] = dot(left, v)
	}
	mover := l.isolate(effects[:len(l.vectors)])
	if mover < 0 {
		l.empty = miss != 0
		return l.empty, nil
	}
	l.empty = miss%effects[mover] != 0
	if l.empty {
		return true, nil
	}
	addMultiple(l.origin, miss/effects[mover], l.vectors[mover])
	l.vectors = slices.Delete(l.vectors, mover, mover+1)
	if err := l.reduce(ctx, 1); err != nil {
		return true, err
	}
	l.tighten()
	return true, nil
}

// isolate changes the basis, by Euclid's algorithm, until just one vector has any
// effect on an equation. It returns that one's index, or -1 if none had.
func (l *Lattice) isolate(effects []int) int {
	for {
		least, movers := -1, 0
		for i, e := range effects {
			if e == 0 {
				continue
			}
			movers++
			if least < 0 || e*e < effects[least]*effects[least] {
				least = i
			}
		}
		if movers <= 1 {
			return least
		}
		for i := range effects {
			if times := effects[i] / effects[least]; i != least {
				effects[i] -= times * effects[least]
				addMultiple(l.vectors[i], -times, l.vectors[least])
			}
		}
	}
}

// tighten moves the origin near zero, and drops the vectors that are too long to
// lead from there to a word. That also keeps all the numbers small.
func (l *Lattice) tighten() {
	for i := len(l.vectors) - 1; i >= 0; i-- {
		addMultiple(l.origin, -round(l.along(l.origin, i)), l.vectors[i])
	}
	n := float64(len(l.origin))
	for last := len(l.vectors) - 1; last >= 0 && l.norms[last]/4 > n+tolerance; last-- {
		l.vectors = l.vectors[:last]
	}
	foot := l.foot()
	l.empty = dot(foot, foot) > n+tolerance
}

// foot returns the part that all the points share: the nearest to zero in their span.
func (l *Lattice) foot() []float64 {
	foot := l.origin.floats()
	for i := range l.vectors {
		addMultiple(foot, -l.along(l.origin, i), l.stars[i])
	}
	return foot
}
