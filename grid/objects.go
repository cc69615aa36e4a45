package grid

// LineCount is a number above a column or left of a row.
var LineCount = Kind{Typed: "a number above a column or left of a row", On: AtTop | AtLeft, Least: 0, Most: MaxSide}

// CountInLine is the rule that a [LineCount] counts the objects of its line.
func CountInLine(objects string) Rule {
	return LineCount.Rule("a number counts the "+objects+" in its row or column", func(b *Board, c Clue) Constraint {
		return Count(c.Number(), Object, b.Facing(c.At)...)
	})
}

// NoneTouching is the rule that no two objects share a side or a corner.
func NoneTouching(objects string) Rule {
	return Rule{Name: "no two " + objects + " touch, not even at a corner", State: func(b *Board, require func(Constraint)) {
		for _, cell := range b.Cells() {
			for _, d := range [...]Direction{Right, {1, -1}, Down, {1, 1}} {
				if b.Has(cell.Step(d)) {
					require(NotAll(Object, cell, cell.Step(d)))
				}
			}
		}
	}}
}

// Runs returns the stretches of cells with no clue, in the rows and then in the columns.
func (b *Board) Runs() (runs [][]Place) {
	for _, line := range b.Lines() {
		runs = append(runs, b.RunsIn(line)...)
	}
	return runs
}

// RunsIn returns the stretches of cells with no clue in one line.
func (b *Board) RunsIn(line []Place) (runs [][]Place) {
	first := 0
	for end := range len(line) + 1 {
		if end < len(line) && !b.Clued(line[end]) {
			continue
		}
		if end > first {
			runs = append(runs, line[first:end:end])
		}
		first = end + 1
	}
	return runs
}
