package variant

import (
	"slices"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/masks"
)

// Problem states the puzzle for the native search. An empty cell's given is 0.
func (v *Variant) Problem(givens []uint8) *masks.Problem {
	p := masks.New(v.Side)
	for cell, digit := range givens {
		if digit != 0 {
			p.Limit(cell, masks.Only(int(digit)))
		}
	}
	rows, columns, regions := v.Houses()
	for _, house := range slices.Concat(rows, columns, regions) {
		p.Distinct(house...)
	}
	for _, c := range v.Clues {
		if c.Kind == Thermometer {
			p.Distinct(c.Cells...)
		}
		for _, cells := range v.scopes(c) {
			v.constrain(p, c, cells)
		}
	}
	return p
}

func (v *Variant) constrain(p *masks.Problem, c Clue, cells []int) {
	const oddDigits = 0x5555
	n := c.Number()
	pair := func(allowed func(x, y int) bool) { p.Pair(cells[0], cells[1], allowed) }
	switch c.Kind {
	case RisingDiagonal, FallingDiagonal, DisjointGroups, AntiKnight, AntiKing, ExtraRegion:
		p.Distinct(cells...)
	case Cage:
		p.Distinct(cells...)
		if len(c.Numbers) > 0 {
			p.Sum(n, masks.Times(1, cells...))
		}
	case Renban:
		p.Sets(cells, func(set masks.Digits) bool { return (set &^ (set << 1)).Len() == 1 })
	case Nabner:
		p.Sets(cells, func(set masks.Digits) bool { return set&(set<<1) == 0 })

	case Candidates:
		var set masks.Digits
		for _, digit := range c.Numbers {
			set |= masks.Only(digit)
		}
		p.Limit(cells[0], set)
	case Odd:
		p.Limit(cells[0], oddDigits)
	case Even:
		p.Limit(cells[0], oddDigits<<1)

	case Thermometer, Minimum, Maximum:
		pair(func(x, y int) bool { return x < y })
	case SlowThermometer:
		pair(func(x, y int) bool { return x <= y })
	case Palindrome, Clone:
		pair(func(x, y int) bool { return x == y })
	case Whispers:
		pair(func(x, y int) bool { return x >= y+n || y >= x+n })
	case Difference:
		pair(func(x, y int) bool { return x == y+n || y == x+n })
	case Ratio:
		pair(func(x, y int) bool { return x == y*n || y == x*n })
	case Nonconsecutive:
		pair(func(x, y int) bool { return x != y+1 && y != x+1 })
	case NegativeRatio:
		for _, ratio := range v.ratios() {
			pair(func(x, y int) bool { return x != y*ratio && y != x*ratio })
		}
	case NegativeXV:
		pair(func(x, y int) bool { return x+y != 5 && x+y != 10 })

	case X:
		p.Sum(10, masks.Times(1, cells...))
	case V:
		p.Sum(5, masks.Times(1, cells...))
	case LittleKiller:
		p.Sum(n, masks.Times(1, cells...))
	case Arrow:
		var bulb []masks.Term
		for i, place := n-1, -1; i >= 0; i, place = i-1, 10*place {
			bulb = append(bulb, masks.Term{Factor: place, Cell: cells[i]})
		}
		p.Sum(0, bulb, masks.Times(1, cells[n:]...))
	case DoubleArrow:
		first, last, middle := ends(cells)
		p.Sum(0, masks.Times(-1, first, last), masks.Times(1, middle...))
	case RegionSum:
		p.EqualSums(v.segments(cells))
	case Zipper:
		p.EqualSums(mirrored(cells))

	case Quadruple:
		p.Cases(cells, placings(c.Numbers, slices.Repeat([]masks.Digits{anyDigit}, len(cells))))
	case Skyscraper:
		const shift = 5 // a state is how many are seen, and the tallest of them
		p.Automaton(cells, func(state, digit int) int {
			seen, tallest := state>>shift, state%(1<<shift)
			switch {
			case digit < tallest:
				return state
			case digit == tallest || seen == n:
				return -1
			}
			return (seen+1)<<shift | digit
		}, n<<shift|v.Side)
	case Sandwich:
		p.Cases(cells, v.sandwiches(n))
	case XSum:
		p.Cases(cells, v.xSums(n))
	case Between, Lockout:
		p.Cases(cells, v.spans(c))
	case Entropic, Modular:
		p.Cases(cells, v.cycles(c))
	case RowIndexer, ColumnIndexer, BoxIndexer:
		p.Cases(cells, v.indexings(slices.Index(cells, c.Cells[0])))
	}
}
