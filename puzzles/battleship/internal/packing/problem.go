package packing

import "slices"

// A Fleet holds the number of ships of each length, from index 1. No count
// is above Cells, which is already more than fit.
type Fleet [MaxSide]int

// Ships is the number of ships in the fleet.
func (f *Fleet) Ships() (n int) {
	for _, count := range f {
		n += count
	}
	return n
}

// A Sea is a board, of less than MaxSide cells a side, and the shots at it.
type Sea struct {
	Width, Height int
	Missed, Hit   Region
	Margin        Margin
}

// A Problem asks for berths that do not overlap, one for each ship, and that
// leave no hit uncovered.
type Problem struct {
	Fleet  Fleet
	Berths []Berth // of the fleet's lengths only, in reading order of their corners
	Hits   Region  // none lies in the margin of a berth
	Margin Margin
}

// New lists the berths of a fleet.
func New(sea Sea, fleet Fleet) *Problem {
	p := &Problem{Fleet: fleet, Hits: sea.Hit, Margin: sea.Margin}
	for row := range sea.Height {
		for col := range sea.Width {
			for length := 1; col+length <= sea.Width && !sea.Missed.Has(row, col+length-1); length++ {
				p.offer(Berth{uint8(row), uint8(col), uint8(length), false, p.Margin})
			}
			for length := 1; row+length <= sea.Height && !sea.Missed.Has(row+length-1, col); length++ {
				if length > 1 {
					p.offer(Berth{uint8(row), uint8(col), uint8(length), true, p.Margin})
				}
			}
		}
	}
	return p
}

func (p *Problem) offer(b Berth) {
	if p.Fleet[b.Length] > 0 && !p.hasHitInMargin(b) {
		p.Berths = append(p.Berths, b)
	}
}

func (p *Problem) hasHitInMargin(b Berth) bool {
	if !p.Hits.Meets(b) {
		return false
	}
	others := p.Hits
	for row, col := range b.Hull() {
		others[row] &^= 1 << col
	}
	return others.Meets(b)
}

// FleetArea is the number of cells that the fleet's rectangles take.
func (p *Problem) FleetArea() (area int) {
	for length, count := range p.Fleet {
		area += count * p.Margin.Area(length)
	}
	return area
}

// IsHit reports whether a cell must be covered.
func (p *Problem) IsHit(cell int) bool { return p.Hits.Has(cell/MaxSide, cell%MaxSide) }

// After returns the problem that remains once the given ships are placed.
func (p *Problem) After(ships ...Berth) *Problem {
	fleet := p.Fleet
	var taken Region
	for _, ship := range ships {
		taken.Add(ship)
		fleet[ship.Length]--
	}
	rest := p.Without(func(b Berth) bool { return fleet[b.Length] == 0 || taken.Meets(b) })
	rest.Fleet = fleet
	for row, columns := range taken {
		rest.Hits[row] &^= columns
	}
	return rest
}

// Open returns the cells that some berth covers, and the hits.
func (p *Problem) Open() Region {
	open := p.Hits
	for _, b := range p.Berths {
		open.Add(b)
	}
	return open
}

// OpenCells lists the open cells in reading order.
func (p *Problem) OpenCells() (cells []int) {
	open := p.Open()
	for row, col := range open.Cells() {
		cells = append(cells, Cell(row, col))
	}
	return cells
}

// ByCorner groups the berths by their top left cell.
func (p *Problem) ByCorner() *[Cells][]Berth {
	var groups [Cells][]Berth
	start := 0
	for i, b := range p.Berths {
		if b.Corner() != p.Berths[start].Corner() {
			start = i
		}
		groups[b.Corner()] = p.Berths[start : i+1]
	}
	return &groups
}

// Without returns the problem less the berths that drop picks.
func (p *Problem) Without(drop func(Berth) bool) *Problem {
	rest := *p
	rest.Berths = slices.DeleteFunc(slices.Clone(p.Berths), drop)
	return &rest
}

// BerthCounts returns the number of berths of each length.
func (p *Problem) BerthCounts() (counts [MaxSide]int) {
	for _, b := range p.Berths {
		counts[b.Length]++
	}
	return counts
}
