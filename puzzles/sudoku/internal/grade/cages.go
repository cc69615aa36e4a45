package grade

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/masks"
)

// lacks returns the empty cells of a sum, and what they must add up to.
func (m *marks) lacks(s *sum) (open []int, rest int) {
	rest = s.total
	for _, cell := range s.cells {
		if digit := m.grid[cell]; digit == 0 {
			open = append(open, cell)
		} else {
			rest -= int(digit)
		}
	}
	return open, rest
}

// lastCells finds the sums of one level that have just one empty cell.
func (m *marks) lastCells(level play.Level, found func(single)) {
	for i := range m.sums {
		s := &m.sums[i]
		if s.level != level || m.openIn(s) != 1 {
			continue
		}
		if open, rest := m.lacks(s); rest > 0 && m.digits[open[0]]>>(rest-1)&1 != 0 {
			found(single{cell: open[0], digit: 1 << (rest - 1), sum: s, last: true})
		}
	}
}

func (m *marks) openIn(s *sum) (n int) {
	for _, cell := range s.cells {
		if m.grid[cell] == 0 {
			n++
		}
	}
	return n
}

// combinations returns the sets of digits that could fill the empty cells of a cage.
func (m *marks) combinations(open []int, rest int) (sets []uint64) {
	var extend func(set, from uint64, size, rest int)
	extend = func(set, from uint64, size, rest int) {
		if size == 0 && rest == 0 && !slices.ContainsFunc(open, func(cell int) bool { return m.digits[cell]&set == 0 }) {
			sets = append(sets, set)
		}
		for ; size > 0 && from != 0 && size*bits.Len64(from&-from) <= rest; from &= from - 1 {
			extend(set|from&-from, from&(from-1), size-1, rest-bits.Len64(from&-from))
		}
	}
	extend(0, m.union(open), len(open), rest)
	return sets
}

// cageSets rubs out the digits that are in none of a cage's combinations. With
// locks, it takes one that is in all of them from the cells that see its places there.
func (m *marks) cageSets(locks int) {
	for i := range m.sums[:m.cages] {
		s := &m.sums[i]
		open, rest := m.lacks(s)
		if len(open) < 2 {
			continue
		}
		sets := m.combinations(open, rest)
		some, all := uint64(0), m.union(open)
		for _, set := range sets {
			some, all = some|set, all&set
		}
		finding := func() string { return fmt.Sprintf("%s needs %s", s.name, m.wordSets(s, open, sets)) }
		if target := (patch{open, ^some}); m.has(target) {
			m.play(target, move{technique: "cage combinations", finding: finding, pattern: s.cells, needs: m.gone(open), keeps: true})
		}
		for ; locks > 0 && all != 0; all &= all - 1 {
			if target := (patch{m.seeingAll(m.holding(open, all&-all)), all & -all}); m.has(target) {
				m.play(target, move{technique: "locked in a cage", finding: finding, pattern: s.cells, needs: m.gone(open)})
			}
		}
	}
}

func (m *marks) wordSets(s *sum, open []int, sets []uint64) string {
	const mostListed = 6
	if len(sets) > mostListed {
		return fmt.Sprint("one of ", len(sets), " combinations")
	}
	var ways []string
	for _, set := range sets {
		ways = append(ways, strings.NewReplacer(", ", "+", " and ", "+").Replace(digitNames(set)))
	}
	if len(open) < len(s.cells) {
		return strings.Join(ways, " or ") + " at " + m.cellNames(open)
	}
	return strings.Join(ways, " or ")
}

// gone returns the marks that some cells no longer have.
func (m *marks) gone(cells []int) (patches []patch) {
	for i, cell := range cells {
		patches = append(patches, patch{cells[i : i+1], ^m.digits[cell]})
	}
	return patches
}

// addends rubs out the digits with which a sum cannot be met. It takes the sums of one level.
func (m *marks) addends(level int) {
	const mostOpen = 4
	for i := range m.sums {
		s := &m.sums[i]
		if n := m.openIn(s); n == 0 || n > mostOpen || int(s.levelWith(n)) != level {
			continue
		}
		open, rest := m.lacks(s)
		usable := make([]uint64, len(open))
		m.fill(open, rest, make([]uint64, 0, mostOpen), usable)
		var mv move
		for k := range open {
			if target := (patch{open[k : k+1], ^usable[k]}); m.has(target) {
				if mv.finding == nil {
					mv = move{technique: s.technique(), finding: func() string { return s.word(m.Geometry) }, pattern: s.cells, needs: m.gone(open), keeps: true}
				}
				mv.erased = append(mv.erased, m.erase(target)...)
			}
		}
		if mv.erased != nil {
			m.moves = append(m.moves, mv)
		}
	}
}

// fill tries each way to make up a total after the digits chosen for the first
// cells, and notes the digits that each cell gets in one.
func (m *marks) fill(cells []int, total int, chosen, usable []uint64) {
	next := len(chosen)
	if next == len(cells) {
		for i, digit := range chosen {
			usable[i] |= digit
		}
		return
	}
	after := len(cells) - next - 1
	digits := m.digits[cells[next]] & uint64(masks.Range(min(total-after*m.side, m.side+1), min(total-after, m.side)))
	for i, digit := range chosen {
		if digits&digit != 0 && m.sees(cells[i], cells[next]) {
			digits &^= digit
		}
	}
	for ; digits != 0; digits &= digits - 1 {
		m.fill(cells, total-bits.Len64(digits&-digits), append(chosen, digits&-digits), usable)
	}
}
