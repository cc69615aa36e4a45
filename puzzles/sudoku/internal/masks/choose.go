package masks

import "math/bits"

// choose returns the cell and the digit to branch on, or -1 if all cells are filled.
func (s *search) choose() (best int, digit uint64) {
	best = -1
	var most float64
	for cell, digits := range s.state[:s.cells] {
		n := bits.OnesCount64(digits)
		if size := float64(n * n); n > 1 && (best < 0 || s.weights[cell] > most*size) {
			best, most = cell, s.weights[cell]/size
		}
	}
	if best < 0 {
		return best, 0
	}
	digits := s.state[best]
	if bits.OnesCount64(digits) > 2 {
		if cell, paired := s.bilocal(most); cell >= 0 {
			best, digits = cell, paired
		}
	}
	return best, s.pick(best, digits)
}

// bilocal returns the heaviest cell that is one of the two places of some digits in
// a house, and those digits. It returns -1 unless that beats a score.
func (s *search) bilocal(score float64) (best int, digits uint64) {
	best, weight := -1, 2*score
	for _, house := range s.houses {
		var once, twice, thrice uint64
		for _, cell := range house {
			thrice |= twice & s.state[cell]
			twice |= once & s.state[cell]
			once |= s.state[cell]
		}
		for i := 0; i < len(house) && twice != thrice; i++ {
			if paired := s.state[house[i]] & twice &^ thrice; paired != 0 && s.weights[house[i]] > weight {
				best, digits, weight = house[i], paired, s.weights[house[i]]
			}
		}
	}
	return best, digits
}

// pick returns one of a cell's digits.
func (s *search) pick(cell int, digits uint64) uint64 {
	if digits&s.wanted[cell] != 0 {
		digits &= s.wanted[cell]
	}
	if s.random != nil {
		for range s.random.IntN(bits.OnesCount64(digits)) {
			digits &= digits - 1
		}
	}
	return digits & -digits
}
