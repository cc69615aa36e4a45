package packing

import "slices"

// Area is the number of cells in the rectangle of a ship of the given length.
func Area(length int) int { return 2 * (length + 1) }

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

// Area is the number of cells that the fleet's rectangles take.
func (f *Fleet) Area() (area int) {
	for length, count := range f {
		area += count * Area(length)
	}
	return area
}

// A Problem asks for berths that do not overlap, one for each ship.
type Problem struct {
	Fleet  Fleet
	Berths []Berth // of the fleet's lengths only, in reading order of their corners
}

// New lists the berths of a fleet on a board with size cells a side, where
// size is less than MaxSide.
func New(size int, fleet Fleet, missed Region) *Problem {
	p := &Problem{Fleet: fleet}
	for row := range size {
		for col := range size {
			for length := 1; col+length <= size && !missed.Has(row, col+length-1); length++ {
				p.offer(Berth{uint8(row), uint8(col), uint8(length), false})
			}
			for length := 1; row+length <= size && !missed.Has(row+length-1, col); length++ {
				if length > 1 {
					p.offer(Berth{uint8(row), uint8(col), uint8(length), true})
				}
			}
		}
	}
	return p
}

func (p *Problem) offer(b Berth) {
	if p.Fleet[b.Length] > 0 {
		p.Berths = append(p.Berths, b)
	}
}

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
	return rest
}

// Open returns the cells that some berth covers.
func (p *Problem) Open() (open Region) {
	for _, b := range p.Berths {
		open.Add(b)
	}
	return open
}

// OpenCells lists the cells that some berth covers, in reading order.
func (p *Problem) OpenCells() (cells []int) {
	open := p.Open()
	for row := range MaxSide {
		for col := 0; open[row]>>col != 0; col++ {
			if open.Has(row, col) {
				cells = append(cells, Cell(row, col))
			}
		}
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
	return &Problem{p.Fleet, slices.DeleteFunc(slices.Clone(p.Berths), drop)}
}

// BerthCounts returns the number of berths of each length.
func (p *Problem) BerthCounts() (counts [MaxSide]int) {
	for _, b := range p.Berths {
		counts[b.Length]++
	}
	return counts
}
