package line

import (
	"math/bits"
	"slices"
)

// An automaton accepts the lines that fit one clue. Its states spell the
// shortest such line with a gap at each end, so the clue 2 1 has the states
// ".##.#.". Each cell moves it on by one state, and a gap may repeat. A set of
// states is a bit set, and one shift advances all of them at once.
type automaton struct {
	states int
	masks  []mask // one for each 64 states
}

// A mask holds, for each value of a cell, the states that such a cell can be in.
type mask [3]uint64

func newAutomaton(clue []int) automaton {
	states := 1
	for _, length := range clue {
		states += length + 1
	}
	a := automaton{states, make([]mask, (states+63)/64)}
	state := 0
	add := func(value Cell) {
		m := &a.masks[state/64]
		m[value] |= 1 << (state % 64)
		m[Unknown] |= 1 << (state % 64)
		state++
	}
	add(Empty)
	for _, length := range clue {
		for range length {
			add(Filled)
		}
		add(Empty)
	}
	return a
}

// A trace holds the states that each cell of a line can be in: a row of words
// for the place before the line, one for each cell, and one for the place after.
type trace []uint64

// solve gives each cell the value that it has in every way of completing the
// line, if there is one, and reports whether the line can be completed at all.
func (a *automaton) solve(cells []Cell, t *trace) bool {
	size := (len(cells) + 2) * len(a.masks)
	*t = slices.Grow((*t)[:0], size)[:size]
	if len(a.masks) == 1 {
		return a.solveNarrow(cells, *t)
	}
	return a.solveWide(cells, *t)
}

// solveNarrow is solve for states that fit in one word. A forward pass finds the
// states that the start can reach, and a backward pass keeps those that reach the end.
func (a *automaton) solveNarrow(cells []Cell, t trace) bool {
	m := &a.masks[0]
	gaps := m[Empty]
	t = t[1:][:len(cells)]
	set := uint64(1)
	for i, c := range cells {
		set = (set<<1 | set&gaps) & m[c]
		t[i] = set
	}
	set = 1 << (a.states - 1)
	for i := len(cells) - 1; i >= 0; i-- {
		set = (set>>1 | set&gaps) & t[i]
		t[i] = set
		cells[i] = forced(set&^gaps, set&gaps)
	}
	return set != 0
}

// solveWide is solveNarrow over several words. The live states lie close
// together, so it visits only the words from low to high.
func (a *automaton) solveWide(cells []Cell, t trace) bool {
	words := len(a.masks)
	clear(t)
	t[0] = 1
	low, high := 0, 0
	for i, c := range cells {
		before, row := t[i*words:], t[(i+1)*words:]
		high = min(high+int(before[high]>>63), words-1)
		var carry uint64
		for w := low; w <= high; w++ {
			m, set := &a.masks[w], before[w]
			row[w] = (set<<1 | carry | set&m[Empty]) & m[c]
			carry = set >> 63
		}
		for low < high && row[low] == 0 {
			low++
		}
	}

	low, high = words-1, words-1
	t[len(t)-1] = 1 << ((a.states - 1) % 64)
	for i := len(cells) - 1; i >= 0; i-- {
		row, after := t[(i+1)*words:], t[(i+2)*words:]
		low = max(low-int(after[low]&1), 0)
		var carry, inRun, inGap uint64
		for w := high; w >= low; w-- {
			gaps, set := a.masks[w][Empty], after[w]
			row[w] &= set>>1 | carry | set&gaps
			carry = set << 63
			inRun |= row[w] &^ gaps
			inGap |= row[w] & gaps
		}
		if inRun|inGap == 0 {
			return false
		}
		for row[high] == 0 {
			high--
		}
		clear(row[:low])
		clear(row[high+1 : words])
		cells[i] = forced(inRun, inGap)
	}
	return true
}

// forced returns the value of a cell that can be in these run states and gap states.
func forced(inRun, inGap uint64) Cell {
	var value Cell
	if inGap == 0 {
		value = Filled
	}
	if inRun == 0 {
		value = Empty
	}
	return value
}

// extremes returns the first and the last state that a cell can be in after solve.
func (a *automaton) extremes(t trace, cell int) (first, last int) {
	row := t[(cell+1)*len(a.masks):][:len(a.masks)]
	low, high := 0, len(row)-1
	for row[low] == 0 {
		low++
	}
	for row[high] == 0 {
		high--
	}
	return low*64 + bits.TrailingZeros64(row[low]), high*64 + bits.Len64(row[high]) - 1
}
