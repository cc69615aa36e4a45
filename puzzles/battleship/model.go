package battleship

import (
	"cmp"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// shipName names the answer: for each cell, row by row, whether a ship is there.
const shipName = "ship"

// A chart has a literal for each cell, which is true if a ship is there.
type chart [][]sat.Lit

func (ch chart) at(row, column int) sat.Lit {
	if !(Cell{row, column}).on(len(ch)) {
		return sat.False
	}
	return ch[row][column]
}

// A site is a place where one ship could lie.
type site struct {
	used   sat.Lit
	bow    Cell
	along  Cell // from one cell of the ship to the next
	length int
}

// cell returns the row and column that are i steps from the bow.
func (s site) cell(i int) (row, column int) {
	return s.bow.Row + i*s.along.Row, s.bow.Column + i*s.along.Column
}

func model(b *encode.Builder, in Instance) {
	cells := b.Bools(in.Size * in.Size)
	b.AnswerBools(shipName, cells...)
	ship := chart(inRows(slices.Clone(cells), in.Size))
	for _, miss := range in.Misses {
		cell := &ship[miss.Row][miss.Column]
		b.Clue(cmp.Or(in.typed[miss], miss.String()), func() { b.Clause(-*cell) })
		if b.Firm() {
			*cell = sat.False
		}
	}
	sites := allSites(b, in, ship)

	b.Rule("the fleet has so many ships of each length", func() {
		used := make([][]sat.Lit, len(in.Fleet))
		for _, s := range sites {
			used[s.length-1] = append(used[s.length-1], s.used)
		}
		for i, ships := range in.Fleet {
			b.Exactly(sat.Tally(used[i]...), ships)
		}
	})
	b.Rule("a ship fills its cells", func() {
		for _, s := range sites {
			for i := range s.length {
				b.Implies(s.used, ship.at(s.cell(i)))
			}
		}
	})
	b.Rule("every other cell is water", func() {
		covering := inRows(make([][]sat.Lit, len(cells)), in.Size)
		for _, s := range sites {
			for i := range s.length {
				row, column := s.cell(i)
				covering[row][column] = append(covering[row][column], s.used)
			}
		}
		for i := range cells {
			c := in.cell(i)
			b.Clause(append(covering[c.Row][c.Column], -ship[c.Row][c.Column])...)
		}
	})
	b.Rule("a ship has water at its ends", func() {
		for _, s := range sites {
			b.Implies(s.used, -ship.at(s.cell(-1)))
			b.Implies(s.used, -ship.at(s.cell(s.length)))
			if s.length == 1 {
				b.Implies(s.used, -ship.at(s.bow.Row-1, s.bow.Column))
				b.Implies(s.used, -ship.at(s.bow.Row+1, s.bow.Column))
			}
		}
	})
	b.Rule("no two ship cells meet at a corner", func() {
		for i := range cells {
			c := in.cell(i)
			b.Implies(ship.at(c.Row, c.Column), -ship.at(c.Row+1, c.Column-1))
			b.Implies(ship.at(c.Row, c.Column), -ship.at(c.Row+1, c.Column+1))
		}
	})
	b.Redundant("the fleet meets enough 2×2 windows", func() { countWindows(b, in, ship) })

	for _, s := range sites {
		b.Hint(s.used)
	}
}

// allSites lists the sites that are clear of the misses: long ships first, and
// then in reading order, which is a good order to try them in.
func allSites(b *encode.Builder, in Instance, ship chart) (sites []site) {
	for length := min(len(in.Fleet), in.Size); length > 0; length-- {
		directions := []Cell{{0, 1}, {1, 0}}[:min(length, 2)]
		for i := 0; i < in.Size*in.Size && in.ships(length) > 0; i++ {
			for _, along := range directions {
				s, free := site{bow: in.cell(i), along: along, length: length}, 0
				for free < length && ship.at(s.cell(free)) != sat.False {
					free++
				}
				if free == length {
					s.used = b.Bool()
					sites = append(sites, s)
				}
			}
		}
	}
	return sites
}

// countWindows states the counting arguments that clause learning cannot find.
// Take every 2×2 window that overlaps the board. No window meets two ships, and
// a ship of length L meets 2(L+1) of them. The windows also make four tilings
// of the board, and the ship meets at least (L+1)/2 in each.
func countWindows(b *encode.Builder, in Instance, ship chart) {
	inAll, inEach := 0, 0
	for i, ships := range in.Fleet {
		length := i + 1
		inAll += ships * 2 * (length + 1)
		inEach += ships * ((length + 1) / 2)
	}
	var tilings [4][]sat.Lit
	for row := range in.Size + 1 {
		for column := range in.Size + 1 {
			met := b.Or(ship.at(row-1, column-1), ship.at(row-1, column), ship.at(row, column-1), ship.at(row, column))
			tiling := &tilings[row%2*2+column%2]
			*tiling = append(*tiling, met)
		}
	}
	b.AtLeast(sat.Tally(slices.Concat(tilings[:]...)...), inAll)
	for _, tiling := range tilings {
		b.AtLeast(sat.Tally(tiling...), inEach)
	}
}

func read(in Instance, values decode.Values) Placement {
	return inRows(values.Bools(shipName), in.Size)
}

// fact words an empty cell as one more miss. The input has no way to state a hit.
func fact(in Instance, _ string, index, value int) string {
	if value != 0 {
		return ""
	}
	return in.cell(index).String()
}

func size(in Instance) int {
	literals := 20 * in.Size * in.Size
	for length := 1; length <= in.Size; length++ {
		if in.ships(length) > 0 {
			literals += 2 * in.Size * (in.Size - length + 1) * (3*length + 5)
		}
	}
	return literals
}
