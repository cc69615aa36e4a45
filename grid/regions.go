package grid

// Region returns the cells that are surely in one region with some first ones. The next flood overwrites them.
func (m *Marks) Region(first ...Place) []Place {
	return m.Flood(func(from, to Place) bool { return m.Is(Between(from, to), Empty) }, first...)
}

// Regions returns, for each cell in reading order, the number of its region from
// 0. An edge that is not decided counts as a border.
func (m *Marks) Regions() []int {
	return m.partition(func(edge Place) bool { return m.Can(edge, Border) })
}
