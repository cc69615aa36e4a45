package gophersat

import "github.com/cluesat/cluesat/sat"

// A lit is a literal as gophersat numbers them: twice its variable, counted
// from 0, plus one if it is negative.
type lit uint32

// noLit stands where there is no literal.
const noLit = ^lit(0)

func literal(v int, value bool) lit {
	if value {
		return lit(2 * v)
	}
	return lit(2*v + 1)
}

func internal(l sat.Lit) lit { return literal(l.Var()-1, l > 0) }

func (l lit) external() sat.Lit { return sat.Lit(l.sign() * (l.variable() + 1)) }

func (l lit) variable() int { return int(l >> 1) }

func (l lit) not() lit { return l ^ 1 }

func (l lit) sign() int { return 1 - 2*int(l&1) }
