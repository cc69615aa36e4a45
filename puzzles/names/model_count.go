package names

import (
	"math/big"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// classes groups the names by their first fixed letters, by how far they go
// along with each bound, and by whether they end where they part from both.
// Past that place any letters will do, so there are about 3·Length classes.
func classes(b *encode.Builder, r Range, letters []encode.Int, fixed int) encode.Classes {
	var by, endings []sat.Lit
	withAfter, withBefore := sat.True, sat.True
	for i, x := range letters {
		if i < fixed {
			for _, term := range x.Sum().Terms {
				by = append(by, term.Lit)
			}
		}
		if i <= fixed || i < len(r.Before) {
			endings = append(endings, b.And(b.Or(sat.Bool(i <= fixed), withBefore), x.Is(0)))
		}
		// A name that has come this far with a bound cannot be on its wrong side.
		withAfter = b.And(withAfter, x.AtMost(letterAt(r.After, i)), sat.Bool(i < len(r.After)))
		withBefore = b.And(withBefore, x.AtLeast(letterAt(r.Before, i)), sat.Bool(i < len(r.Before)))
		by = append(by, withAfter, withBefore)
	}
	return encode.Classes{
		By:   variables(append(by, b.Or(endings...))),
		Size: func(m sat.Model) *big.Int { return classSize(r, letters, fixed, m) },
	}
}

func variables(lits []sat.Lit) []sat.Lit {
	vars := []sat.Lit{}
	for _, l := range lits {
		if !l.IsConst() {
			vars = append(vars, sat.Lit(l.Var()))
		}
	}
	return vars
}

func classSize(r Range, letters []encode.Int, fixed int, m sat.Model) *big.Int {
	withAfter, withBefore := true, true
	for i, x := range letters {
		letter, above, below := x.Value(m), 0, alphabet+1
		if withAfter {
			above = letterAt(r.After, i)
		}
		if withBefore {
			below = letterAt(r.Before, i)
		}
		withAfter, withBefore = letter == above, letter == below
		switch {
		case letter == 0:
			return big.NewInt(1)
		case i >= fixed && !withAfter && !withBefore:
			count := tails(r.Length - i - 1)
			return count.Mul(count, big.NewInt(int64(below-above-1)))
		}
	}
	return big.NewInt(1)
}

// tails returns how many strings have at most n letters, as a geometric series.
func tails(n int) *big.Int {
	count := new(big.Int).Exp(big.NewInt(alphabet), big.NewInt(int64(n+1)), nil)
	return count.Quo(count, big.NewInt(alphabet-1))
}
