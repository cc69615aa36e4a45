package lattice

import "slices"

// missesCube reports, if it can prove it quickly, that no real multiples of the
// first few stars bring a point into the cube whose corners are the words.
//
// It steps toward the cube. The part of the way that no step can cover is at right
// angles to the stars, and if the cube is out of reach it soon marks out a plane
// that lies between the two.
func (b *basis) missesCube(point []float64, few int) bool {
	const rounds, overshoot = 100, 1.9
	point, gap := slices.Clone(point), make([]float64, len(point))
	for range rounds {
		for i, x := range point {
			gap[i] = x - max(-1, min(x, 1))
		}
		if dot(gap, gap) < tolerance {
			break
		}
		for i, star := range b.stars[:few] {
			times := dot(gap, star) / b.norms[i]
			addMultiple(gap, -times, star)
			addMultiple(point, -times*overshoot, star)
		}
		if dot(gap, point) > magnitudes(gap)+tolerance {
			return true
		}
	}
	return false
}

func magnitudes(v []float64) (sum float64) {
	for _, x := range v {
		sum += max(x, -x)
	}
	return sum
}
