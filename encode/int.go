package encode

import "github.com/cluesat/cluesat/sat"

// An Int is an integer variable with a finite range.
type Int struct {
	least int
	is    []sat.Lit
}

// Sum returns x as a linear expression.
func (x Int) Sum() sat.Sum {
	sum := sat.Sum{Base: x.least}
	for i, l := range x.is[1:] {
		sum.Add(i+1, l)
	}
	return sum
}
