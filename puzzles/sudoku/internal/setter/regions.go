package setter

import (
	"math/rand/v2"
	"slices"
)

// A partition numbers the part that each cell of a square grid is in.
type partition struct {
	side   int
	partOf []int
}

func (p partition) opposite(cell int) int { return len(p.partOf) - 1 - cell }

// part returns the cells in the same part as one.
func (p partition) part(cell int) (cells []int) {
	for other, part := range p.partOf {
		if part == p.partOf[cell] {
			cells = append(cells, other)
		}
	}
	return cells
}

func (p partition) neighbours(cell int) []int {
	return slices.DeleteFunc([]int{cell - p.side, cell - 1, cell + 1, cell + p.side}, func(other int) bool {
		return other < 0 || other >= len(p.partOf) || other/p.side != cell/p.side && other%p.side != cell%p.side
	})
}

// border returns the cells next to a cell's part, once for each side that they share with it.
func (p partition) border(cell int) (cells []int) {
	for _, member := range p.part(cell) {
		cells = append(cells, p.neighbours(member)...)
	}
	return slices.DeleteFunc(cells, func(other int) bool { return p.partOf[other] == p.partOf[cell] })
}

func (p partition) isConnected(cell int) bool {
	reached := []int{cell}
	for i := 0; i < len(reached); i++ {
		for _, next := range p.neighbours(reached[i]) {
			if p.partOf[next] == p.partOf[cell] && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return len(reached) == len(p.part(cell))
}

// Regions warps regions that a half turn keeps, such as the boxes, by so many tries
// at trading two cells. They stay connected, and keep their sizes and that symmetry.
func Regions(regions []int, side, tries int, random *rand.Rand) []int {
	p := partition{side, slices.Clone(regions)}
	for range tries {
		a := random.IntN(len(regions))
		border := p.border(a)
		b := border[random.IntN(len(border))]
		if a == p.opposite(a) || b == p.opposite(b) {
			continue
		}
		before := slices.Clone(p.partOf)
		for _, pair := range [...][2]int{{a, b}, {p.opposite(a), p.opposite(b)}} {
			p.partOf[pair[0]], p.partOf[pair[1]] = before[pair[1]], before[pair[0]]
		}
		if !p.isConnected(a) || !p.isConnected(b) {
			p.partOf = before
		}
	}
	return p.partOf
}
