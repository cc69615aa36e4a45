package grade

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/play"
)

// A Cage is some cells with distinct digits, which add up to a total unless that is 0.
type Cage struct {
	Name  string
	Cells []int
	Total int
}

// A sum is a cage, or the cells that the cages leave in some houses or take beyond them.
type sum struct {
	name  string // of the cage or the houses
	cells []int
	total int
	level play.Level // at which its last empty cell is plain: Beginner for a cage
}

// levelWith returns how hard it is to use a sum that has so many empty cells.
func (s *sum) levelWith(open int) play.Level {
	return s.level + [...]play.Level{1: 0, 2: 1, 3: 2, 4: 2}[open]
}

func (s *sum) technique() string {
	if s.level == play.Beginner {
		return "cage sum"
	}
	return "innies and outies"
}

func (s *sum) word(g *Geometry) string {
	if s.level == play.Beginner {
		return fmt.Sprintf("the digits of %s must make its total", s.name)
	}
	return fmt.Sprintf("the totals in %s leave %d for %s", s.name, s.total, g.cellNames(s.cells))
}

// WithCages returns the geometry of a killer sudoku.
func (g *Geometry) WithCages(cages []Cage) *Geometry {
	killer := *g
	killer.peers = slices.Clone(g.peers)
	for _, cage := range cages {
		for _, cell := range cage.Cells {
			peers := slices.Concat(killer.peers[cell], without(cage.Cells, []int{cell}))
			slices.Sort(peers)
			killer.peers[cell] = slices.Compact(peers)
		}
		if cage.Total > 0 {
			killer.sums = append(killer.sums, sum{cage.Name, cage.Cells, cage.Total, play.Beginner})
		}
	}
	killer.cages = len(killer.sums)
	if killer.cages > 0 {
		killer.addLeftovers()
	}
	return &killer
}

// addLeftovers applies the rule of 45 to each house, each few rows or columns in
// a run, and each two boxes that share a line.
func (g *Geometry) addLeftovers() {
	const longestRun = 4
	for _, house := range g.houses {
		g.addLeftover(house.Name, house.Cells, play.Easy)
	}
	for way, noun := range [...]string{"rows", "columns"} {
		for first := range g.side {
			cells := g.houses[way*g.side+first].Cells
			for last := first + 1; last < min(first+longestRun, g.side); last++ {
				cells = slices.Concat(cells, g.houses[way*g.side+last].Cells)
				g.addLeftover(fmt.Sprintf("%s %d to %d", noun, first+1, last+1), cells, play.Medium)
			}
		}
	}
	for i, a := range g.houses {
		for _, b := range g.houses[:i] {
			if a.IsBox && b.IsBox && slices.ContainsFunc(a.Cells, func(cell int) bool { return g.borders(cell, b.Cells) }) {
				g.addLeftover(b.Name+" and "+a.Name, slices.Concat(a.Cells, b.Cells), play.Medium)
			}
		}
	}
}

// borders reports whether one of some cells is just above a cell or left of it.
func (g *Geometry) borders(cell int, cells []int) bool {
	return slices.Contains(cells, cell-g.side) || cell%g.side > 0 && slices.Contains(cells, cell-1)
}

// addLeftover adds the cells of an area that no cage within it has (the innies),
// and those beyond it of the cages that cover it (the outies).
func (g *Geometry) addLeftover(name string, area []int, level play.Level) {
	const longest = 8
	inside, covered := make([]bool, len(g.peers)), make([]bool, len(g.peers))
	for _, cell := range area {
		inside[cell] = true
	}
	total := len(area) * (g.side + 1) / 2
	innies, outies := sum{name, nil, total, level}, sum{name, nil, -total, level}
	for _, cage := range g.sums[:g.cages] {
		touches := slices.ContainsFunc(cage.cells, func(cell int) bool { return inside[cell] })
		if !touches || slices.ContainsFunc(cage.cells, func(cell int) bool { return covered[cell] }) {
			continue
		}
		outies.total += cage.total
		within := !slices.ContainsFunc(cage.cells, func(cell int) bool { return !inside[cell] })
		if within {
			innies.total -= cage.total
		}
		for _, cell := range cage.cells {
			covered[cell] = true
			if !inside[cell] {
				outies.cells = append(outies.cells, cell)
			} else if !within {
				innies.cells = append(innies.cells, cell)
			}
		}
	}
	if bare := slices.DeleteFunc(slices.Clone(area), func(cell int) bool { return covered[cell] }); len(bare) > 0 {
		innies.cells, outies.cells = append(innies.cells, bare...), nil
	}
	for _, s := range [...]sum{innies, outies} {
		slices.Sort(s.cells)
		if len(s.cells) > 0 && len(s.cells) <= longest {
			g.sums = append(g.sums, s)
		}
	}
}
