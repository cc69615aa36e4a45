package line

import "slices"

// A trace holds the states that each cell of a line can be in: a row of words
// for the place before the line, one for each cell, and one for the place after.
type trace []uint64

// solve is [Clue.Solve]. Unless the trace is wanted, dead states may be left in it.
func (a *automaton) solve(cells []Cell, t *trace, traceWanted bool) (fits bool) {
	size := (len(cells) + 2) * len(a.words)
	*t = slices.Grow((*t)[:0], size)[:size]
	if len(a.words) == 1 {
		fits = a.solveNarrow(cells, *t)
	} else {
		fits = a.solveWide(cells, *t, traceWanted || a.coloured)
	}
	if fits && a.coloured {
		a.narrowColours(cells, *t)
	}
	return fits
}

// solveNarrow is solve for states that fit in one word. A forward pass finds the
// states that the start can reach, and a backward pass keeps those that reach the end.
func (a *automaton) solveNarrow(cells []Cell, t trace) bool {
	w := &a.words[0]
	gaps, touching := w.gaps, w.touching
	t = t[1:][:len(cells)]
	set := uint64(1)
	for i, c := range cells {
		set = (set<<1 | set&gaps | set<<2&touching) & w.allowed(c)
		t[i] = set
	}
	set = 1 << (a.states - 1)
	for i, c := range slices.Backward(cells) {
		set = (set>>1 | set&gaps | set&touching>>2) & t[i]
		t[i] = set
		cells[i] = narrowed(c, set&gaps, set&^gaps)
	}
	return set != 0
}

// solveWide is solveNarrow over several words. The live states lie close
// together, so it visits only the words from low to high.
func (a *automaton) solveWide(cells []Cell, t trace, traceWanted bool) bool {
	words := len(a.words)
	clear(t)
	t[0] = 1
	low, high := 0, 0
	for i, c := range cells {
		before, row := t[i*words:], t[(i+1)*words:]
		high = min(high+int(min(before[high]>>62, 1)), words-1)
		var below uint64
		for k := low; k <= high; k++ {
			w, set := &a.words[k], before[k]
			row[k] = (set<<1 | below>>63 | set&w.gaps | (set<<2|below>>62)&w.touching) & w.allowed(c)
			below = set
		}
		for low < high && row[low] == 0 {
			low++
		}
	}

	low, high = words-1, words-1
	t[len(t)-1] = 1 << ((a.states - 1) % 64)
	for i := len(cells) - 1; i >= 0; i-- {
		row, after := t[(i+1)*words:][:words], t[(i+2)*words:]
		if after[low]%4 != 0 && low > 0 {
			low--
			after[low] = 0
		}
		var carry, inGap, inRun uint64
		for k := high; k >= low; k-- {
			w, set := &a.words[k], after[k]
			row[k] &= set>>1 | set&w.gaps | set&w.touching>>2 | carry
			carry = set<<63 | set&w.touching<<62
			inGap, inRun = inGap|row[k]&w.gaps, inRun|row[k]&^w.gaps
		}
		if inGap|inRun == 0 {
			return false
		}
		cells[i] = narrowed(cells[i], inGap, inRun)
		for row[high] == 0 {
			high--
		}
		if traceWanted {
			clear(row[:low])
			clear(row[high+1:])
		}
	}
	return true
}

// narrowed takes the background from a cell that can be in no gap, and every
// colour from one that can be in no run. For black and white that is all.
func narrowed(c Cell, inGap, inRun uint64) Cell {
	var kept Cell
	if inGap != 0 {
		kept = Empty
	}
	if inRun != 0 {
		kept |= ^Empty
	}
	return c & kept
}

// narrowColours takes from each cell the colours of none of its states in a trace.
func (a *automaton) narrowColours(cells []Cell, t trace) {
	for i, c := range cells {
		c &^= Empty
		if c.Known() {
			continue
		}
		row := t[(i+1)*len(a.words):][:len(a.words)]
		for ; c != 0; c &= c - 1 {
			var states uint64
			for k, set := range row {
				states |= set & a.words[k].allowed(c&-c)
			}
			if states == 0 {
				cells[i] &^= c & -c
			}
		}
	}
}
