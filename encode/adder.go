package encode

// An adder network (Warners 1998; Eén and Sörensson 2006): full and half adders
// sum the weights' bits column by column, and clauses bound the result.
//
// Size: 2 variables and 14 clauses for each 1 in the weights' binary digits.
// Propagation: weak. It is sure to notice a broken bound only once all the terms
// are known.

import (
	"math/bits"

	"github.com/cluesat/cluesat/sat"
)

func adder(w *writer, c bound) {
	number := w.lits.take(bits.Len(uint(c.total())))
	var column, carries []sat.Lit
	for place := range number {
		column, carries = carries, column[:0]
		for _, t := range c.terms {
			if t.Weight>>place&1 == 1 {
				column = append(column, t.Lit)
			}
		}
		// The column is a queue, which keeps the network shallow.
		for head := 0; head < len(column)-1; head += 3 {
			if head == len(column)-2 {
				column = append(column, sat.False)
			}
			sum, carry := w.fullAdder(column[head], column[head+1], column[head+2])
			column, carries = append(column, sum), append(carries, carry)
		}
		number[place] = sat.False
		if len(column) > 0 {
			number[place] = column[len(column)-1]
		}
	}
	excuse := w.excuse(c)
	post := func(clause ...sat.Lit) { w.clause(append(clause, excuse)...) }
	bitsAtMost(number, c.most, post)
	bitsAtMost(sat.Negate(number), 1<<len(number)-1-c.least, post)
}

func (w *writer) fullAdder(p, q, r sat.Lit) (sum, carry sat.Lit) {
	sum, carry = w.vars(1), w.vars(1)
	// Negating all the inputs negates both outputs.
	for _, s := range [...]sat.Lit{1, -1} {
		p, q, r, sum, carry := s*p, s*q, s*r, s*sum, s*carry
		w.clause(-p, -q, -r, sum)
		w.clause(-p, q, r, sum)
		w.clause(p, -q, r, sum)
		w.clause(p, q, -r, sum)
		w.clause(-p, -q, carry)
		w.clause(-p, -r, carry)
		w.clause(-q, -r, carry)
	}
	return sum, carry
}
