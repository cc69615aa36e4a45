package lattice

import (
	"context"
	"math"
)

type vector []int

func (v vector) floats() []float64 {
	f := make([]float64, len(v))
	for i, x := range v {
		f[i] = float64(x)
	}
	return f
}

func dot[T int | float64](u, v []T) (sum T) {
	for i, x := range v[:len(u)] {
		sum += u[i] * x
	}
	return sum
}

func addMultiple[T int | float64](to []T, times T, v []T) {
	for i, x := range v[:len(to)] {
		to[i] += times * x
	}
}

func round(x float64) int { return int(math.RoundToEven(x)) }

// A basis is a list of independent vectors, with their Gram–Schmidt form. The
// vectors are exact, so rounding in the rest never changes the lattice.
type basis struct {
	vectors []vector
	stars   [][]float64 // each vector's part at right angles to those before it
	norms   []float64   // the squared lengths of the stars
	mu      [][]float64 // vectors[i] is stars[i] plus mu[i][j] times each earlier stars[j]
}

func (b *basis) orthogonalize() {
	b.stars, b.norms, b.mu = b.stars[:0], b.norms[:0], b.mu[:0]
	for i, v := range b.vectors {
		star, mu := v.floats(), make([]float64, i)
		for j := range mu {
			mu[j] = dot(star, b.stars[j]) / b.norms[j]
			addMultiple(star, -mu[j], b.stars[j])
		}
		b.stars, b.norms, b.mu = append(b.stars, star), append(b.norms, dot(star, star)), append(b.mu, mu)
	}
}

// along returns how many times stars[i] goes into v.
func (b *basis) along(v vector, i int) float64 { return dot(v.floats(), b.stars[i]) / b.norms[i] }

// reduce makes the vectors short and nearly orthogonal, by the algorithm of
// Lenstra, Lenstra and Lovász (1982). A vector may move forward by up to depth
// places at once (Schnorr and Euchner 1994), which is slower and does better.
func (b *basis) reduce(ctx context.Context, depth int) error {
	const refresh = 2000 // moves, after which rounding errors are cleared
	for moves := 1; moves > 0; {
		if err := ctx.Err(); err != nil {
			return err
		}
		b.orthogonalize()
		moves = 0
		for k := 0; k < len(b.vectors) && moves < refresh; k++ {
			moves += b.shorten(k)
			for place := b.bestPlace(k, depth); k > place; k-- {
				b.swap(k)
				moves++
			}
		}
	}
	return nil
}

// shorten takes multiples of the earlier vectors from vector k, and returns 1 if it took any.
func (b *basis) shorten(k int) (changed int) {
	for j := k - 1; j >= 0; j-- {
		if math.Abs(b.mu[k][j]) > 0.51 {
			times := round(b.mu[k][j])
			addMultiple(b.vectors[k], -times, b.vectors[j])
			addMultiple(b.mu[k][:j], -float64(times), b.mu[j])
			b.mu[k][j] -= float64(times)
			changed = 1
		}
	}
	return changed
}

// bestPlace returns where vector k does most to move length from early stars to
// late ones. Each move lowers one potential, so reduce comes to an end.
func (b *basis) bestPlace(k, depth int) int {
	place, best := k, 0.99
	norm, potential := b.norms[k], 1.0
	for j := k - 1; j >= max(k-depth, 0); j-- {
		norm += b.mu[k][j] * b.mu[k][j] * b.norms[j]
		potential *= norm / b.norms[j]
		if potential < best {
			place, best = j, potential
		}
	}
	return place
}

// swap exchanges vector k with the one before. It updates all but the stars.
func (b *basis) swap(k int) {
	b.vectors[k-1], b.vectors[k] = b.vectors[k], b.vectors[k-1]
	for j := range k - 1 {
		b.mu[k-1][j], b.mu[k][j] = b.mu[k][j], b.mu[k-1][j]
	}
	before := b.mu[k][k-1]
	norm := b.norms[k] + before*before*b.norms[k-1]
	after := before * b.norms[k-1] / norm
	b.norms[k-1], b.norms[k], b.mu[k][k-1] = norm, b.norms[k-1]*b.norms[k]/norm, after
	for _, mu := range b.mu[k+1:] {
		mu[k-1], mu[k] = mu[k], mu[k-1]-before*mu[k]
		mu[k-1] += after * mu[k]
	}
}
