package packing

import "math/bits"

// A Skyline is the edge of a board that is being filled in reading order. The
// first undecided cell is either wasted or the corner of a ship, and what can
// follow depends on the skyline alone, not on how it was reached.
type Skyline struct {
	depth [MaxSide + 1]uint8 // for each column, its first undecided open row
}

// A Floor holds the open cells of a problem, over which skylines advance.
type Floor struct {
	side int
	// next gives, for a column and a row, the first open row from there down,
	// or MaxSide when there is none.
	next [MaxSide][MaxSide + 1]uint8
}

// NewFloor returns the floor of a problem and its skyline with nothing decided.
func NewFloor(p *Problem) (*Floor, Skyline) {
	var (
		f    Floor
		s    Skyline
		open = p.Open()
	)
	for _, columns := range open {
		f.side = max(f.side, bits.Len32(columns))
	}
	for col := range f.side {
		next := &f.next[col]
		next[MaxSide] = MaxSide
		for row := MaxSide - 1; row >= 0; row-- {
			next[row] = next[row+1]
			if open.Has(row, col) {
				next[row] = uint8(row)
			}
		}
		s.depth[col] = next[0]
	}
	return &f, s
}

// First returns the first undecided cell, or Cells when there is none.
func (f *Floor) First(s *Skyline) int {
	first := Cells
	for col, row := range s.depth[:f.side] {
		first = min(first, Cell(int(row), col))
	}
	return first
}

// HasRoom reports whether the cell right of the first undecided one is
// undecided too. If not, no ship with a margin has its corner there.
func (s *Skyline) HasRoom(cell int) bool {
	col := cell % MaxSide
	return s.depth[col+1] == s.depth[col]
}

// IsPast reports whether every cell of a region is decided.
func (s *Skyline) IsPast(r *Region) bool {
	for row, col := range r.Cells() {
		if int(s.depth[col]) <= row {
			return false
		}
	}
	return true
}

// Fits reports whether a berth whose corner is the first undecided cell is clear.
func (s *Skyline) Fits(b Berth) bool {
	for _, row := range s.depth[b.Col+1 : b.Right()] {
		if row != b.Row {
			return false
		}
	}
	return true
}

// Place advances the skyline over a berth that fits.
func (f *Floor) Place(s *Skyline, b Berth) {
	bottom := b.Bottom()
	for col, right := int(b.Col), b.Right(); col < right; col++ {
		s.depth[col] = f.next[col][bottom]
	}
}

// Waste advances the skyline over its first undecided cell.
func (f *Floor) Waste(s *Skyline, cell int) {
	row, col := cell/MaxSide, cell%MaxSide
	s.depth[col] = f.next[col][row+1]
}

// FillPits wastes each cell whose neighbours to the left and right are decided,
// since a ship with a margin is two cells wide. That makes many skylines alike.
// It returns how many cells it wasted, and reports false if one was a hit.
func (f *Floor) FillPits(s *Skyline, hits *Region) (wasted int, ok bool) {
	left := uint8(MaxSide)
	for col := range f.side {
		rim := left
		if col+1 < f.side {
			rim = min(left, s.depth[col+1])
		}
		for ; s.depth[col] < rim; wasted++ {
			if hits.Has(int(s.depth[col]), col) {
				return wasted, false
			}
			s.depth[col] = f.next[col][s.depth[col]+1]
		}
		left = s.depth[col]
	}
	return wasted, true
}
