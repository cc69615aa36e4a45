package masks

import (
	"cmp"
	"slices"
)

// A sum is a linear equation over cells, with its terms in the cells' order.
type sum struct {
	terms []Term
	total int
}

// plus returns s + factor × t.
func (s sum) plus(factor int, t sum) sum {
	var factors [MaxSide * MaxSide]int32
	var cells cellSet
	for _, term := range s.terms {
		factors[term.Cell] += int32(term.Factor)
		cells[term.Cell/64] |= 1 << (term.Cell % 64)
	}
	for _, term := range t.terms {
		factors[term.Cell] += int32(factor * term.Factor)
		cells[term.Cell/64] |= 1 << (term.Cell % 64)
	}
	both := sum{make([]Term, 0, cells.len()), s.total + factor*t.total}
	for _, cell := range cells.list() {
		if factors[cell] != 0 {
			both.terms = append(both.terms, Term{int(factors[cell]), cell})
		}
	}
	return both
}

// leftovers returns the sums that follow by the rule of 45: some whole houses
// have a known total, so when the sums that lie mostly in them are taken away,
// the few cells that stick in or out have one too.
func (p *Problem) leftovers() (found []sum) {
	const mostTerms = 5 // a longer sum seldom tells anything
	if len(p.sums) == 0 {
		return nil
	}
	for _, area := range p.areas() {
		rest := p.reduce(area)
		if len(rest.terms) > 0 && rest.terms[0].Factor < 0 {
			rest = sum{}.plus(-1, rest)
		}
		known := func(s sum) bool { return s.total == rest.total && slices.Equal(s.terms, rest.terms) }
		if len(rest.terms) <= min(mostTerms, len(area)-1) && !slices.ContainsFunc(found, known) && !slices.ContainsFunc(p.sums, known) {
			found = append(found, rest)
		}
	}
	return found
}

// reduce returns the sum of some whole houses, less each sum that shortens it.
func (p *Problem) reduce(area []int) (rest sum) {
	factors := make([]int, len(p.peers))
	for _, cell := range area {
		factors[cell] = 1
	}
	rest.total = len(area) * (p.side + 1) / 2
	for _, s := range p.sums {
		for _, sign := range [...]int{1, -1} {
			if shortens(factors, sign, s.terms) {
				for _, t := range s.terms {
					factors[t.Cell] -= sign * t.Factor
				}
				rest.total -= sign * s.total
				break
			}
		}
	}
	for cell, factor := range factors {
		if factor != 0 {
			rest.terms = append(rest.terms, Term{factor, cell})
		}
	}
	return rest
}

func shortens(factors []int, sign int, terms []Term) bool {
	gain := 0
	for _, t := range terms {
		switch factors[t.Cell] {
		case sign * t.Factor:
			gain++
		case 0:
			gain--
		default:
			gain -= 2
		}
	}
	return gain > 0
}

// areas returns the cells of each house, and of each run of rows or of columns.
func (p *Problem) areas() [][]int {
	areas := slices.Clone(p.houses)
	for first := range p.side {
		var rows, columns []int
		for last := first; last < p.side; last++ {
			for i := range p.side {
				rows, columns = append(rows, last*p.side+i), append(columns, i*p.side+last)
			}
			if last > first {
				areas = append(areas, rows, columns)
			}
		}
	}
	return areas
}

// parts splits cells into few lists, in each of which all see each other.
func (p *Problem) parts(cells []int) (parts [][]int) {
	for left := setOf(cells); left.len() > 0; {
		var best []int
		members := left.list()
		for _, first := range members[:min(len(members), p.side)] {
			// Each time take the cell that sees most of those that could still join.
			part, joinable := []int{first}, left.without(left.without(p.peers[first]))
			for joinable.len() > 0 {
				next := slices.MaxFunc(joinable.list(), func(a, b int) int {
					return cmp.Compare(joinable.without(p.peers[b]).len(), joinable.without(p.peers[a]).len())
				})
				part, joinable = append(part, next), joinable.without(joinable.without(p.peers[next]))
			}
			if len(part) > len(best) {
				best = part
			}
			if len(best) == len(members) {
				break
			}
		}
		parts, left = append(parts, best), left.without(setOf(best))
	}
	return parts
}
