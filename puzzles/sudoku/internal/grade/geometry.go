package grade

import (
	"fmt"
	"slices"
)

// A House is some cells that hold each digit once.
type House struct {
	Name  string // such as "row 3"
	Cells []int
	IsBox bool
}

// A Geometry is the houses of a grid, and how they meet. It never changes.
type Geometry struct {
	side     int
	houses   []House // the rows, the columns, and then any others
	peers    [][]int // in order
	overlaps []overlap
	sums     []sum // the cages come first
	cages    int
}

// An overlap is two houses that share several cells.
type overlap struct {
	base, cover             *House
	shared, baseOnly, other []int
}

// NewGeometry takes the houses that a grid has besides its rows and columns.
func NewGeometry(side int, others []House) *Geometry {
	g := &Geometry{side: side, houses: make([]House, 2*side), peers: make([][]int, side*side)}
	for i := range side {
		row, column := &g.houses[i], &g.houses[side+i]
		row.Name, column.Name = fmt.Sprint("row ", i+1), fmt.Sprint("column ", i+1)
		for j := range side {
			row.Cells, column.Cells = append(row.Cells, i*side+j), append(column.Cells, j*side+i)
		}
	}
	g.houses = append(g.houses, others...)
	for i := range g.houses {
		for _, cell := range g.houses[i].Cells {
			g.peers[cell] = append(g.peers[cell], without(g.houses[i].Cells, []int{cell})...)
		}
		for j := max(2*side, i+1); j < len(g.houses); j++ {
			g.addOverlap(&g.houses[j], &g.houses[i])
		}
	}
	for cell, peers := range g.peers {
		slices.Sort(peers)
		g.peers[cell] = slices.Compact(peers)
	}
	return g
}

func (g *Geometry) addOverlap(a, b *House) {
	if aOnly := without(a.Cells, b.Cells); len(aOnly) < g.side-1 {
		shared, bOnly := without(a.Cells, aOnly), without(b.Cells, a.Cells)
		g.overlaps = append(g.overlaps, overlap{a, b, shared, aOnly, bOnly}, overlap{b, a, shared, bOnly, aOnly})
	}
}

func (g *Geometry) sees(a, b int) bool {
	_, found := slices.BinarySearch(g.peers[a], b)
	return found
}

// seeingAll returns the cells that see each of some others.
func (g *Geometry) seeingAll(cells []int) []int {
	if len(cells) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(g.peers[cells[0]]), func(peer int) bool {
		return slices.ContainsFunc(cells[1:], func(cell int) bool { return !g.sees(cell, peer) })
	})
}

func without(cells, others []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return slices.Contains(others, cell) })
}
