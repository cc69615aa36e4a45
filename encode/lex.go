package encode

// Lexicographic order, as a chain of literals that say "equal so far" (Frisch
// and others 2006; Elgabou and Frisch 2014): two variables and two comparisons
// a position, or one variable against a constant. For distinct direct or order
// integers, unit propagation keeps every bound exact.

import "github.com/cluesat/cluesat/sat"

// LexLessEq requires that xs equal ys or come before it in dictionary order,
// where a sequence comes before any longer one that starts with it. [Consts]
// makes a side of constants, and [Bit] an Int of a literal.
func (b *Builder) LexLessEq(xs, ys []Int) { b.lex(xs, ys, len(xs) <= len(ys)) }

// LexLess requires that xs come before ys in dictionary order.
func (b *Builder) LexLess(xs, ys []Int) { b.lex(xs, ys, len(xs) < len(ys)) }

func (b *Builder) lex(xs, ys []Int, mayTie bool) {
	n := min(len(xs), len(ys))
	tied := sat.True
	for i := 0; i < n && tied != sat.False; i++ {
		b.lessEqIf(tied, xs[i], ys[i])
		if i == n-1 && mayTie {
			return
		}
		tied = b.And(tied, b.IsLessEq(ys[i], xs[i]))
	}
	if !mayTie {
		b.Clause(-tied)
	}
}
