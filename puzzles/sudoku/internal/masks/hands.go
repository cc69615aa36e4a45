package masks

import "math/bits"

// hands are the candidates of a group's open cells. They are packed four to a
// word, so that a set of digits is tried on four cells at once, without branches.
type hands struct {
	size  int
	words [MaxSide / lanes]struct {
		candidates, supported uint64
		ones                  uint64 // a 1 in each lane that is in use
	}
}

const (
	lanes, laneBits = 4, 16
	laneOnes        = 0x0001_0001_0001_0001
	laneTops        = laneOnes << (laneBits - 1)
)

func (h *hands) add(candidates Digits) {
	word, shift := &h.words[uint(h.size)/lanes%lanes], uint(h.size)%lanes*laneBits
	word.candidates |= uint64(candidates) << shift
	word.ones |= 1 << shift
	h.size++
}

// supportOf returns the digits that a cell got in any deal.
func (h *hands) supportOf(i int) Digits {
	return Digits(h.words[uint(i)/lanes%lanes].supported >> (uint(i) % lanes * laneBits))
}

// filled has a 1 in each lane that is not empty.
func filled(word uint64) uint64 {
	return (word&^laneTops + (laneTops - laneOnes) | word) & laneTops >> (laneBits - 1)
}

// deal reports whether the digits might go one to each cell, as far as hidden and
// naked singles tell, and if so notes what each cell could get. The digits that
// are not in twice have only one place.
func (h *hands) deal(digits, twice Digits) bool {
	const whole = 1<<laneBits - 1
	var singles, others [MaxSide / lanes]uint64
	var taken uint64
	words, count := h.words[:(h.size+lanes-1)/lanes], 0
	for i := range words {
		dealt, ones := words[i].candidates&(uint64(digits)*laneOnes), words[i].ones
		if filled(dealt) != ones {
			return false
		}
		hidden := dealt &^ (uint64(twice) * laneOnes)
		dealt = hidden | dealt&^(filled(hidden)*whole)
		others[i] = dealt & (filled(dealt&(dealt-ones)) * whole)
		singles[i] = dealt ^ others[i]
		if hidden&others[i] != 0 {
			return false
		}
		taken, count = taken|singles[i], count+bits.OnesCount64(singles[i])
	}
	taken |= taken >> (2 * laneBits)
	taken = (taken | taken>>laneBits) & whole
	if bits.OnesCount64(taken) != count {
		return false
	}
	for i := range words {
		words[i].supported |= singles[i] | others[i]&^(taken*laneOnes)
	}
	return true
}
