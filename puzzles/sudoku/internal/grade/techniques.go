package grade

import (
	"fmt"
	"math/bits"
	"slices"
)

// A patch is some digits in some cells.
type patch struct {
	cells  []int
	digits uint64
}

// A move is one use of a technique that rubs out marks.
type move struct {
	technique string
	finding   func() string
	pattern   []int   // the cells that show it
	needs     []patch // marks that must be gone for it to hold
	erased    []erasure
	keeps     bool // whether it is plainer to say what is left
}

// An erasure is the marks that a move takes from a cell, and those that it leaves.
type erasure struct {
	cell       int
	gone, left uint64
}

// has reports whether any of a patch's marks are left.
func (m *marks) has(p patch) bool { return m.union(p.cells)&p.digits != 0 }

func (m *marks) union(cells []int) (digits uint64) {
	for _, cell := range cells {
		digits |= m.digits[cell]
	}
	return digits
}

// play rubs out a patch, and records the move that allows it.
func (m *marks) play(target patch, mv move) {
	mv.erased = m.erase(target)
	m.moves = append(m.moves, mv)
}

func (m *marks) erase(target patch) (erased []erasure) {
	for _, cell := range target.cells {
		if gone := m.digits[cell] & target.digits; gone != 0 {
			m.digits[cell] &^= gone
			erased = append(erased, erasure{cell, gone, m.digits[cell]})
		}
	}
	return erased
}

// lockedCandidates finds a digit that one house has only where it meets another.
func (m *marks) lockedCandidates(int) {
	for _, o := range m.overlaps {
		for locked := m.union(o.shared) & m.union(o.other) &^ m.union(o.baseOnly); locked != 0; locked &= locked - 1 {
			digit := locked & -locked
			m.play(patch{o.other, digit}, move{
				technique: "locked candidates",
				finding: func() string {
					return fmt.Sprintf("the %s of %s must be in %s", digitNames(digit), o.base.Name, o.cover.Name)
				},
				pattern: m.holding(o.shared, digit),
				needs:   []patch{{o.baseOnly, digit}},
			})
		}
	}
}

func (m *marks) holding(cells []int, digits uint64) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return m.digits[cell]&digits == 0 })
}

// subsets finds, in some house, k cells with only k digits between them (a
// naked subset) or k digits with only k cells (a hidden one).
func (m *marks) subsets(k int) {
	name := [...]string{2: "pair", "triple", "quad"}[k]
	options := make([]uint64, m.side)
	for _, house := range m.houses {
		for i, cell := range house.Cells {
			options[i] = m.digits[cell]
		}
		pigeonholes(options, k, func(places, digits uint64) {
			cells, others := pick(house.Cells, places), pick(house.Cells, ^places)
			finding := func() string {
				return fmt.Sprintf("%s take the %s of %s", m.cellNames(cells), digitNames(digits), house.Name)
			}
			if target := (patch{others, digits}); m.has(target) {
				m.play(target, move{technique: "naked " + name, finding: finding, pattern: cells, needs: []patch{{cells, ^digits}}})
			}
		})
		pigeonholes(transposed(options), k, func(digits, places uint64) {
			cells, others := pick(house.Cells, places), pick(house.Cells, ^places)
			finding := func() string {
				return fmt.Sprintf("%s has room for %s only at %s", house.Name, digitNames(digits), m.cellNames(cells))
			}
			if target := (patch{cells, ^digits}); m.has(target) {
				m.play(target, move{technique: "hidden " + name, finding: finding, pattern: cells, needs: []patch{{others, digits}}})
			}
		})
	}
}

// fish finds, for some digit, k rows that have it in only k columns, or the reverse.
func (m *marks) fish(k int) {
	name := [...]string{2: "X-wing", "swordfish", "jellyfish"}[k]
	for digit := uint64(1); digit < 1<<m.side; digit <<= 1 {
		for way, nouns := range [...][2]string{{"rows", "columns"}, {"columns", "rows"}} {
			lines, options := m.houses[way*m.side:][:m.side], make([]uint64, m.side)
			for i, line := range lines {
				for j, cell := range line.Cells {
					options[i] |= min(m.digits[cell]&digit, 1) << j
				}
			}
			pigeonholes(options, k, func(bases, covers uint64) {
				finding := func() string {
					return fmt.Sprintf("%s %s have %s only in %s %s", nouns[0], digitNames(bases), digitNames(digit), nouns[1], digitNames(covers))
				}
				if target := (patch{crossings(lines, ^bases, covers), digit}); m.has(target) {
					pattern, outside := m.holding(crossings(lines, bases, covers), digit), crossings(lines, bases, ^covers)
					m.play(target, move{technique: name, finding: finding, pattern: pattern, needs: []patch{{outside, digit}}})
				}
			})
		}
	}
}

// crossings returns the cells at some positions of some lines.
func crossings(lines []House, which, positions uint64) (cells []int) {
	for _, line := range pick(lines, which) {
		cells = append(cells, pick(line.Cells, positions)...)
	}
	return cells
}

// xyWing finds a cell XY that sees cells XZ and YZ. One of those two is Z, so no
// cell that sees both can be.
func (m *marks) xyWing(int) {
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
				if m.digits[b] == xy^xz {
					m.playWing([]int{pivot, a, b}, xy, xz)
				}
			}
		}
	}
}

func (m *marks) playWing(cells []int, xy, xz uint64) {
	z := xz &^ xy
	target := patch{m.seeingAll(cells[1:]), z}
	finding := func() string {
		return fmt.Sprintf("whichever of %s is at %s, one of %s is %s", digitNames(xy), m.cellNames(cells[:1]), m.cellNames(cells[1:]), digitNames(z))
	}
	if m.has(target) {
		needs := []patch{{cells[:1], ^xy}, {cells[1:2], ^xz}, {cells[2:], ^(xy ^ xz)}}
		m.play(target, move{technique: "XY-wing", finding: finding, pattern: cells, needs: needs})
	}
}

// pigeonholes finds k things that have only k options between them, where some
// other thing has one of those too. No two things can take the same option.
func pigeonholes(options []uint64, k int, found func(things, taken uint64)) {
	var extend func(next int, things, taken uint64)
	extend = func(next int, things, taken uint64) {
		for i := next; i < len(options) && count(things) < k; i++ {
			if options[i] != 0 && count(taken|options[i]) <= k {
				extend(i+1, things|1<<i, taken|options[i])
			}
		}
		for i := 0; i < len(options) && count(things) == k; i++ {
			if things>>i&1 == 0 && options[i]&taken != 0 {
				found(things, taken)
				return
			}
		}
	}
	extend(0, 0, 0)
}

func transposed(options []uint64) []uint64 {
	things := make([]uint64, len(options))
	for i, set := range options {
		for ; set != 0; set &= set - 1 {
			things[bits.TrailingZeros64(set)] |= 1 << i
		}
	}
	return things
}

// pick returns the items whose positions are in a set.
func pick[T any](items []T, positions uint64) (picked []T) {
	for i, item := range items {
		if positions>>i&1 != 0 {
			picked = append(picked, item)
		}
	}
	return picked
}
