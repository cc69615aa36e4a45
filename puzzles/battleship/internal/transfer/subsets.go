package transfer

import "github.com/cluesat/cluesat/puzzles/battleship/internal/packing"

// subsets numbers the parts of a fleet, with one digit for each length. The
// empty fleet is 0 and the whole fleet is size−1. Short ships get the high
// digits: they fit most often, and then move the longest runs of counts.
type subsets struct {
	fleet packing.Fleet
	size  int
	digit [packing.MaxSide]int

	having  [packing.MaxSide]set // the parts with a ship of each length
	areas   []int16              // of each part
	fitting map[int]set          // the parts within an area, made on demand
}

// A set holds parts of the fleet, a bit each.
type set []uint64

// maxSubsets is where a single table of counts leaves no room for the others.
const maxSubsets = 1 << 20

// newSubsets requires a fleet that fits on the largest board by area.
func newSubsets(fleet packing.Fleet, margin packing.Margin) (*subsets, error) {
	s := &subsets{fleet: fleet, size: 1, fitting: map[int]set{}}
	for length := len(fleet) - 1; length > 0; length-- {
		s.digit[length] = s.size
		s.size *= fleet[length] + 1
		if s.size > maxSubsets {
			return nil, ErrTooLarge
		}
	}
	s.areas = make([]int16, s.size)
	for length, ships := range fleet {
		if ships == 0 {
			continue
		}
		s.having[length] = s.newSet()
		for part := range s.size {
			if n := part / s.digit[length] % (ships + 1); n > 0 {
				s.having[length].add(part)
				s.areas[part] += int16(n * margin.Area(length))
			}
		}
	}
	return s, nil
}

func (s *subsets) newSet() set { return make(set, (s.size+63)/64) }

func (s set) add(part int) { s[part/64] |= 1 << (part % 64) }

// within returns the parts that take at most the given area.
func (s *subsets) within(area int) set {
	parts, ok := s.fitting[area]
	if !ok {
		parts = s.newSet()
		for part, a := range s.areas {
			if int(a) <= area {
				parts.add(part)
			}
		}
		s.fitting[area] = parts
	}
	return parts
}

// remove sets to to what the parts in from become without one ship of the
// given length, and reports whether any had such a ship.
func (s *subsets) remove(to, from set, length int) bool {
	words, bits := s.digit[length]/64, s.digit[length]%64
	having := s.having[length]
	var carry, found uint64
	clear(to)
	for i := len(from) - 1; i >= words; i-- {
		word := from[i] & having[i]
		to[i-words] = word>>bits | carry
		carry = word << (64 - bits)
		found |= word
	}
	return found != 0
}

// keep sets to to the parts that are in both a and b, and reports whether there are any.
func keep(to, a, b set) bool {
	var found uint64
	for i := range to {
		to[i] = a[i] & b[i]
		found |= to[i]
	}
	return found != 0
}

// spans describes the parts that can take one more ship of a length: span of them
// in a row at every multiple of period. Adding the ship adds shift to a part.
func (s *subsets) spans(length uint8) (span, period, shift int) {
	shift = s.digit[length]
	span = shift * s.fleet[length]
	return span, span + shift, shift
}
