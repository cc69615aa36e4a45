package grid

import (
	"slices"

	"github.com/cluesat/cluesat/play"
)

func (m *Marks) layout() (layout play.Layout) {
	if numbers := m.numbers(); numbers != nil {
		layout.Cells = play.Cells(numbers, m.Width)
	}
	if m.Genre.Edges == 0 || m.Genre.Edges == Borders {
		return layout
	}
	layout.Lines = [][4]int{}
	for _, edge := range m.spots {
		if !edge.IsEdge() {
			continue
		}
		from, to := m.ends(edge)
		switch m.Genre.Edges {
		case Fences:
			from, to = edge.corners()
		case Lines:
			from, to = edge.Cells()
		}
		for range m.Value(edge) {
			layout.Lines = append(layout.Lines, [4]int{from.Row(), from.Column(), to.Row(), to.Column()})
		}
	}
	return layout
}

// numbers returns the number that programs get for each cell, or nil if cells have none.
func (m *Marks) numbers() (numbers []int) {
	switch {
	case m.Genre.Numbers != nil:
		return m.Genre.Numbers(m)
	case m.Genre.Cells != nil:
		for _, cell := range m.Cells() {
			numbers = append(numbers, m.Value(cell))
		}
	case m.Genre.Edges == Borders:
		numbers = m.regionNumbers()
	}
	return numbers
}

// regionNumbers numbers the regions from 1. One with an undecided edge has no number yet.
func (m *Marks) regionNumbers() []int {
	regions, open := m.Regions(), make(map[int]bool)
	for i, cell := range m.Cells() {
		if slices.ContainsFunc(cell.Sides(), func(edge Place) bool { return m.At(edge).open() }) {
			open[regions[i]] = true
		}
	}
	numbers := make(map[int]int)
	for i, region := range regions {
		if !open[region] && numbers[region] == 0 {
			numbers[region] = len(numbers) + 1
		}
		regions[i] = numbers[region]
		if open[region] {
			regions[i] = Unknown
		}
	}
	return regions
}
