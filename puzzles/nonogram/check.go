package nonogram

import (
	"fmt"
	"slices"
)

// check returns the first line whose runs are not those of its clue.
func check(c Clues, p Picture) error {
	if len(p) != c.cells() {
		return fmt.Errorf("the picture has %d cells, not %d rows of %d", len(p), len(c.Rows), len(c.Columns))
	}
	runs := make([]int, 0, (MaxSide+1)/2)
	for _, l := range c.all() {
		runs = runs[:0]
		inRun := false
		for i := range l.length {
			filled := p[l.first+i*l.stride]
			if filled && !inRun {
				runs = append(runs, 0)
			}
			if inRun = filled; filled {
				runs[len(runs)-1]++
			}
		}
		if !slices.Equal(runs, l.runs) {
			return fmt.Errorf("%s has the runs %s, but its clue is %s", l.name(), spellRuns(slices.Clone(runs)), spellRuns(l.runs))
		}
	}
	return nil
}

// overlong returns the first clue that does not fit in its line.
func overlong(c Clues) (clue, bool) {
	for _, l := range c.all() {
		if l.slack() < 0 {
			return l, true
		}
	}
	return clue{}, false
}

// cause names a reason for having no solution that shows in the clues alone.
func cause(c Clues) string {
	inRows, inColumns := filledBy(c.Rows...), filledBy(c.Columns...)
	hint := ""
	if both := slices.Concat(c.Rows, c.Columns); inRows != inColumns && 2*filledBy(both[:len(c.Columns)]...) == inRows+inColumns {
		hint = " (are the two sizes the wrong way round? The number of rows comes first, except in a .nin file)"
	}
	if l, found := overlong(c); found {
		return fmt.Sprintf("the clue of %s is too long: it needs %d cells, and there are %d%s", l.name(), l.length-l.slack(), l.length, hint)
	}
	if inRows != inColumns {
		return fmt.Sprintf("the totals differ: the rows fill %d cells, and the columns %d%s", inRows, inColumns, hint)
	}
	return ""
}
