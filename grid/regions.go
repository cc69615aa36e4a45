package grid

// Region returns the cells that are surely in one region with some first ones. The next flood overwrites them.
func (m *Marks) Region(first ...Place) []Place {
	return m.Flood(func(from, to Place) bool { return m.Is(Between(from, to), Empty) }, first...)
}

// Arm returns the least and the most steps that there can be from a cell to the next border in a direction.
func (m *Marks) Arm(cell Place, d Direction) (least, most int) {
	for p := cell; m.Is(p.Side(d), Empty); p = p.Step(d) {
		least++
	}
	for p := cell; m.Can(p.Side(d), Empty); p = p.Step(d) {
		most++
	}
	return least, most
}

// Span returns the least and the most cells that there can be from border to
// border through a cell, along a direction.
func (m *Marks) Span(cell Place, d Direction) (least, most int) {
	least, most = m.Arm(cell, d)
	leastBack, mostBack := m.Arm(cell, d.Opposite())
	return 1 + least + leastBack, 1 + most + mostBack
}

// Regions returns, for each cell in reading order, the number of its region from
// 0. An edge that is not decided counts as a border.
func (m *Marks) Regions() []int {
	return m.partition(func(edge Place) bool { return m.Can(edge, Border) })
}
