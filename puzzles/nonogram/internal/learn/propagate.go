package learn

// The rules of a line in one layer, for a cell at position p:
//
//   - A run starts after the run of any colour before it, and the gap that they need.
//   - If a run starts at or before p and ends after p, the cell is filled.
//   - If a run ends at or before p and the next starts after p, the cell is empty.
//
// The last two also work backwards: an empty cell moves a run past it, and a
// filled cell that a run has passed draws up the run before.

// propagate draws the consequences of every new event, and reports false at a conflict.
func (s *solver) propagate() bool {
	for ; s.done < len(s.trail); s.done++ {
		e := s.trail[s.done]
		if e.run == noRun {
			if !s.cellKnown(e.strongest) {
				return false
			}
		} else if zero := s.runs[e.run].zero; !s.runMoved(e.run, e.weakest-1-zero, e.strongest-zero) {
			return false
		}
		for f := e.weakest; f <= e.strongest; f++ {
			if s.nogoods.watched(f) && !s.checkNogoods(f) {
				return false
			}
		}
	}
	return true
}

// cellKnown moves the runs whose earliest starts disagree with a new fact about a cell.
func (s *solver) cellKnown(f fact) bool {
	filled := f < s.cells
	if filled && s.cells > s.squares && !s.excludeOtherColours(f) {
		return false
	}
	for _, spot := range &s.spots[s.plain(f)] {
		j, p := spot.run, spot.position
		for s.runs[j].start+s.runs[j].length <= p {
			j++
		}
		switch covered := s.runs[j].start <= p; {
		case covered == filled:
		case filled && !s.drawUp(j, p, f), !filled && !s.movePast(j, p, f):
			return false
		}
	}
	return true
}

// excludeOtherColours empties a filled cell's square in the other layers.
func (s *solver) excludeOtherColours(filled fact) bool {
	for other := filled % s.squares; other < s.cells; other += s.squares {
		if other != filled && !s.record(s.not(other), noRun, reason{filled, pushed}) {
			return false
		}
	}
	return true
}

// movePast moves run j beyond the empty cell at p.
func (s *solver) movePast(j, p int32, empty fact) bool {
	r := &s.runs[j]
	return s.record(r.from(p+1), j, reason{empty, r.from(p - r.length + 1)})
}

// drawUp makes the run before j reach the filled cell at p, which j has passed.
func (s *solver) drawUp(j, p int32, filled fact) bool {
	before := &s.runs[j-1]
	return s.record(before.from(p-before.length+1), j-1, reason{filled, s.runs[j].from(p + 1)})
}

// runMoved applies the rules after the earliest start of run j went from old to now.
func (s *solver) runMoved(j, old, now int32) bool {
	r := &s.runs[j]

	// The cells that it has newly reached.
	latest := s.latestStart(j)
	for p := now + r.length - 1; p >= max(old+r.length, r.start); p-- {
		cell := r.cell + p*r.stride
		if s.value[cell] == fails {
			if !s.movePast(j, p, s.not(cell)) {
				return false
			}
		} else if s.value[cell] == open && p >= latest {
			s.record(cell, noRun, reason{r.zero + p - r.length + 1, s.not(r.from(p + 1))})
		}
	}

	// The run after it. If this one has moved again, that event will push further.
	if next := &s.runs[r.next]; now == r.start && next.start < now+r.lead {
		if !s.record(next.zero+now+r.lead, r.next, reason{r.zero + now, pushed}) {
			return false
		}
	}

	// The cells that it has left behind.
	before := &s.runs[j-1]
	latestEnd := s.latestStart(j-1) + before.length
	for p := now - 1; p >= max(old, before.start+before.length); p-- {
		cell := r.cell + p*r.stride
		if s.value[cell] == holds {
			return s.drawUp(j, p, cell)
		}
		if s.value[cell] == open && p >= latestEnd {
			s.record(s.not(cell), noRun, reason{r.zero + p + 1, s.not(before.from(p - before.length + 1))})
		}
	}
	return true
}
