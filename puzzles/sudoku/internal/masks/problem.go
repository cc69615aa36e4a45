// Package masks fills cells with digits under any mix of constraints. It keeps
// each cell's candidates as a bit mask, and searches depth first.
//
// Besides the houses there are three propagators. A group keeps the sets of digits
// that some distinct cells could still hold, an equation balances a sum, and a
// diagram keeps the paths that an automaton could still take along some cells.
package masks

import (
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
)

// A Problem is a square grid of cells, numbered row by row, and constraints on them.
type Problem struct {
	// Budget limits the search, in steps of about a cell at a branch.
	Budget int

	// Random, if set, picks the digit to try at each branch.
	Random *rand.Rand

	side       int
	candidates []Digits
	peers      []cellSet // the cells that each must differ from
	twins      [][2]int  // cells that must be equal
	houses     [][]int
	groups     []*group
	sums       []sum
	diagrams   []*diagram
	impossible bool
}

// New returns a grid of side × side cells, each of which takes a digit up to side.
func New(side int) *Problem {
	return &Problem{
		Budget:     budget.Unlimited,
		side:       side,
		candidates: slices.Repeat([]Digits{Range(1, side)}, side*side),
		peers:      make([]cellSet, side*side),
	}
}

// Limit leaves a cell only some digits.
func (p *Problem) Limit(cell int, digits Digits) { p.candidates[cell] &= digits }

// Distinct requires that no two of the cells hold the same digit.
func (p *Problem) Distinct(cells ...int) {
	all := setOf(cells)
	if all.len() < len(cells) || len(cells) > p.side {
		p.impossible = true
		return
	}
	for _, cell := range cells {
		p.peers[cell] = p.peers[cell].or(all.without(setOf([]int{cell})))
	}
	if len(cells) == p.side && !slices.ContainsFunc(p.houses, func(h []int) bool { return setOf(h) == all }) {
		p.houses = append(p.houses, cells)
	}
}

// Sets requires that the cells hold distinct digits, whose set is an allowed one.
func (p *Problem) Sets(cells []int, allowed func(Digits) bool) {
	p.Distinct(cells...)
	if p.impossible {
		return
	}
	g := &group{cells: cells, total: noTotal}
	for set := range Subsets(p.side, len(cells)) {
		if allowed(set) {
			g.choices = append(g.choices, choice{digits: set})
		}
	}
	p.groups = append(p.groups, g)
}

// A Term is a multiple of a cell's digit.
type Term struct{ Factor, Cell int }

// Times returns a term for each cell.
func Times(factor int, cells ...int) (terms []Term) {
	for _, cell := range cells {
		terms = append(terms, Term{factor, cell})
	}
	return terms
}

// Sum requires that the terms add up to the total. A cell may be in several.
func (p *Problem) Sum(total int, terms ...[]Term) {
	p.sums = append(p.sums, sum{total: total}.plus(1, sum{terms: slices.Concat(terms...)}))
}

// Pair requires that the digits of two cells be allowed together.
func (p *Problem) Pair(a, b int, allowed func(x, y int) bool) {
	cases := make([][]Digits, p.side)
	differ, equal := true, true
	for x := 1; x <= p.side; x++ {
		var partners Digits
		for y := 1; y <= p.side; y++ {
			if allowed(x, y) {
				partners |= Only(y)
			}
		}
		cases[x-1] = []Digits{Only(x), partners}
		differ, equal = differ && partners&Only(x) == 0, equal && partners&^Only(x) == 0
	}
	switch {
	case differ:
		p.Distinct(a, b)
	case equal:
		p.twins = append(p.twins, [2]int{a, b})
	}
	p.Cases([]int{a, b}, cases)
}

// EqualSums requires that the lists of cells all have the same sum.
func (p *Problem) EqualSums(lists [][]int) {
	// The shortest list has the fewest totals, so it is the one to pass them on.
	shortest := slices.MinFunc(lists, func(a, b []int) int { return len(a) - len(b) })
	for _, cells := range lists {
		p.Sum(0, Times(1, cells...), Times(-1, shortest...))
	}
}
