package pencil

import (
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

func startsAtANumber(b *grid.Board) grid.Constraint {
	cells, ends := b.Cells(), b.Places(b.Clued)
	return grid.Constraint{
		Places: b.Links(),
		Post:   func(m *grid.Model) { m.Reachable(m.OnLines(cells...), m.Graph(grid.Line), cluedCells(b)) },
		Judge: func(m *grid.Marks) bool {
			m.Flood(func(from, to grid.Place) bool { return m.Can(grid.Between(from, to), grid.Line) }, ends...)
			return m.FloodedAll(cells, m.OnLine)
		},
	}
}

func stateEqualEnds(b *grid.Board, require func(grid.Constraint)) {
	links := b.Links()
	for _, c := range b.Clues() {
		require(joinsItsEqual(b, c, links).Of(b.Name(c)))
	}
}

func joinsItsEqual(b *grid.Board, c grid.Clue, links []grid.Place) grid.Constraint {
	if c.Number() == grid.Unknown {
		return grid.Constraint{}
	}
	suits := func(p grid.Place) bool {
		return p != c.At && b.Clued(p) && slices.Contains([]int{c.Number(), grid.Unknown}, b.ClueAt(p).Number())
	}
	return grid.Constraint{
		Places: links,
		Post:   func(m *grid.Model) { m.Clause(carries(m, c)) },
		Judge: func(m *grid.Marks) bool {
			found := false
			m.Flood(func(from, to grid.Place) bool {
				edge := grid.Between(from, to)
				if found || !m.Can(edge, grid.Line) {
					return false
				}
				end := to
				if !m.Is(edge, grid.Line) {
					end = farEnd(m, to)
				}
				found = suits(end)
				return !b.Clued(end)
			}, c.At)
			return found || m.Blame(c.At)
		},
	}
}

// farEnd follows what is sure of a line from one of its ends to the other.
func farEnd(m *grid.Marks, cell grid.Place) grid.Place {
	for back := (grid.Direction{}); !m.Clued(cell); {
		sure, _ := m.Count(grid.Line, cell.Sides()...)
		onward := slices.IndexFunc(grid.Directions[:], func(d grid.Direction) bool { return d != back && m.Is(cell.Side(d), grid.Line) })
		if onward < 0 || sure > 2 || sure == 2 && back == (grid.Direction{}) {
			break
		}
		cell, back = cell.Step(grid.Directions[onward]), grid.Directions[onward].Opposite()
	}
	return cell
}

// carries returns a literal that says that the line at a clue carries its number.
// Each line carries one, as its rank among the numbers in binary.
func carries(m *grid.Model, c grid.Clue) sat.Lit {
	numbers := grid.Shared(m, "numbers", func() (numbers []int) {
		for _, c := range m.Board.Clues() {
			numbers = append(numbers, c.Number())
		}
		slices.Sort(numbers)
		return slices.Compact(numbers)
	})
	var agree []sat.Lit
	for bit := range bits.Len(uint(len(numbers))) {
		digit := carriedDigits(m, bit)[m.Board.Ordinal(c.At)]
		if (1+slices.Index(numbers, c.Number()))>>bit&1 == 0 {
			digit = -digit
		}
		agree = append(agree, digit)
	}
	return m.And(agree...)
}

// carriedDigits returns one digit of what each cell carries, which is 0 off the lines.
func carriedDigits(m *grid.Model, bit int) []sat.Lit {
	type key int
	return grid.Shared(m, key(bit), func() []sat.Lit {
		digits := m.Bools(m.Board.Width * m.Board.Height)
		for _, e := range m.Graph(grid.Line) {
			m.Clause(-e.Used, -digits[e.A], digits[e.B])
			m.Clause(-e.Used, digits[e.A], -digits[e.B])
		}
		for i, cell := range m.Board.Cells() {
			m.Implies(digits[i], m.OnLine(cell))
		}
		return digits
	})
}
