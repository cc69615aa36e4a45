package queens

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzlekit"
)

// backtrack yields every placement in dictionary order, until ctx ends.
func backtrack(ctx context.Context, in Instance) iter.Seq[Placement] {
	return func(yield func(Placement) bool) {
		lines := in.Width + in.Height
		s := backtracker{
			Instance: in, meter: budget.Until(ctx), yield: yield,
			rows: newLineSet(lines), rising: newLineSet(lines), falling: newLineSet(lines),
		}
		s.placeFrom(0)
	}
}

type backtracker struct {
	Instance
	meter *budget.Meter
	yield func(Placement) bool

	placed                Placement
	rows, rising, falling lineSet // those that hold a queen
}

// placeFrom puts the remaining queens in the columns from first on, in every
// way, and reports whether to go on.
func (s *backtracker) placeFrom(first int) bool {
	missing := s.Queens - len(s.placed)
	if missing == 0 {
		return s.yield(slices.Clone(s.placed))
	}
	for column := first; column+missing <= s.Width; column++ {
		for bottom := 0; bottom < s.Height; bottom += 64 {
			if !s.meter.Spend(1) {
				return false
			}
			for safe := s.safeRows(column, bottom); safe != 0; safe &= safe - 1 {
				q := puzzlekit.Square{Column: column, Row: bottom + bits.TrailingZeros64(safe)}
				s.toggle(q)
				s.placed = append(s.placed, q)
				if !s.placeFrom(column + 1) {
					return false
				}
				s.placed = s.placed[:len(s.placed)-1]
				s.toggle(q)
			}
		}
	}
	return true
}

// safeRows has a bit for each of the 64 rows from bottom on that no queen attacks in this column.
func (s *backtracker) safeRows(column, bottom int) uint64 {
	onBoard := uint64(1)<<min(s.Height-bottom, 64) - 1
	return onBoard &^ (s.rows.from(bottom) | s.rising.from(bottom-column+s.Width) | s.falling.from(bottom+column))
}

func (s *backtracker) toggle(q puzzlekit.Square) {
	s.rows.toggle(q.Row)
	s.rising.toggle(q.Row - q.Column + s.Width)
	s.falling.toggle(q.Row + q.Column)
}

// A lineSet has a bit for each of some parallel lines.
type lineSet []uint64

func newLineSet(lines int) lineSet { return make(lineSet, lines/64+2) }

func (l lineSet) toggle(line int) { l[line>>6] ^= 1 << (line & 63) }

// from returns the bits of 64 lines, the given one lowest.
func (l lineSet) from(line int) uint64 {
	return l[line>>6]>>(line&63) | l[line>>6+1]<<(64-line&63)
}
