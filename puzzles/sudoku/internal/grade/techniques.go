package grade

import "math/bits"

// singles fills each cell that has one candidate, or a digit's last place in a house.
func (m *marks) singles() (progress bool) {
	for _, house := range m.houses {
		var once, twice uint16
		for _, cell := range house {
			twice |= once & m.digits[cell]
			once |= m.digits[cell]
		}
		for _, cell := range house {
			digits := m.digits[cell]
			if hidden := digits &^ twice; hidden != 0 {
				digits = hidden
			}
			if count(digits) == 1 {
				m.place(cell, digits)
				progress = true
			}
		}
	}
	return progress
}

// lockedCandidates finds the digits that a house has only in one aligned triple
// of cells, and erases them from the other cells that see the whole triple.
func (m *marks) lockedCandidates() (progress bool) {
	lock := func(house []int, i, j, k int) {
		a, b, c := house[i], house[j], house[k]
		locked := m.digits[a] | m.digits[b] | m.digits[c]
		for _, cell := range house {
			if cell != a && cell != b && cell != c {
				locked &^= m.digits[cell]
			}
		}
		for _, cell := range m.peers[a] {
			if locked != 0 && m.sees[b][cell] && m.sees[c][cell] {
				progress = m.erase(cell, locked) || progress
			}
		}
	}
	for h, house := range m.houses {
		for i := range 3 {
			lock(house, 3*i, 3*i+1, 3*i+2)
			if isBox := h >= 18; isBox {
				lock(house, i, i+3, i+6)
			}
		}
	}
	return progress
}

// subsets finds, in some house, k cells with only k digits between them (a
// naked subset) or k digits with only k cells (a hidden one).
func (m *marks) subsets(k int) (progress bool) {
	for _, house := range m.houses {
		var cellDigits matching
		for i, cell := range house {
			cellDigits[i] = m.digits[cell]
		}
		for i, digits := range cellDigits.reduce(k) {
			progress = m.erase(house[i], ^digits) || progress
		}
	}
	return progress
}

// fish finds, for some digit, k rows that have it in only k columns, or the
// reverse. Two make an X-wing, three a swordfish and four a jellyfish.
func (m *marks) fish(k int) (progress bool) {
	for digit := range 9 {
		var rowColumns matching
		for cell, digits := range m.digits {
			rowColumns[cell/9] |= digits >> digit & 1 << (cell % 9)
		}
		rowColumns = rowColumns.reduce(k)
		for cell := range m.digits {
			if rowColumns[cell/9]>>(cell%9)&1 == 0 {
				progress = m.erase(cell, 1<<digit) || progress
			}
		}
	}
	return progress
}

// xyWing finds a cell XY that sees cells XZ and YZ. One of those two is Z, so no
// cell that sees both can be.
func (m *marks) xyWing() (progress bool) {
	for pivot, xy := range m.digits {
		if count(xy) != 2 {
			continue
		}
		for _, a := range m.peers[pivot] {
			xz := m.digits[a]
			if count(xz) != 2 || count(xz&xy) != 1 {
				continue
			}
			for _, b := range m.peers[pivot] {
				if m.digits[b] != xy^xz {
					continue
				}
				for _, cell := range m.peers[a] {
					progress = m.sees[b][cell] && m.erase(cell, xz&^xy) || progress
				}
			}
		}
	}
	return progress
}

// A matching lists the partners that each of nine things may take, where no two
// can take the same: cells and digits, or rows and columns.
type matching [9]uint16

// reduce applies the pigeonhole rule for sets of k, from both sides.
func (m matching) reduce(k int) matching {
	for range 2 {
		m.claim(k, 0, 0, 0)
		m = m.transposed()
	}
	return m
}

// claim extends a set of things from next on to k of them. If these have only k
// partners between them, no other thing can have those.
func (m *matching) claim(k, next int, things, partners uint16) {
	if count(things) == k {
		for i := range m {
			if things>>i&1 == 0 {
				m[i] &^= partners
			}
		}
		return
	}
	for i := next; i < len(m); i++ {
		if m[i] != 0 && count(partners|m[i]) <= k {
			m.claim(k, i+1, things|1<<i, partners|m[i])
		}
	}
}

func (m matching) transposed() (t matching) {
	for i, partners := range m {
		for ; partners != 0; partners &= partners - 1 {
			t[bits.TrailingZeros16(partners)] |= 1 << i
		}
	}
	return t
}
