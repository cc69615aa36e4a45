package encode

import (
	"cmp"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A bound says that least ≤ the true terms' weights ≤ most, unless one of the
// excuses is true.
//
// The encodings see only simplified bounds. Those have an upper side, and either
// no lower side or no excuses. Their weights have no common factor, and come
// heaviest first.
type bound struct {
	terms       []sat.Term
	least, most int
	excuses     []sat.Lit
}

func (c bound) total() int { return sat.Linear{Terms: c.terms}.Total() }

// simplify yields simplified bounds that together say what c does. It leaves
// c's terms as they are.
func (c bound) simplify(yield func(bound)) {
	total := c.total()
	c.least, c.most = max(c.least, 0), min(c.most, total)
	if c.least > c.most {
		yield(bound{most: -1, excuses: c.excuses})
		return
	}
	if c.least == 0 && c.most == total {
		return
	}
	if total-c.least < c.most {
		c = c.negated(total)
	}
	heaviest, factor := 0, 0
	for _, t := range c.terms {
		heaviest = max(heaviest, t.Weight)
		if t.Weight != factor {
			factor = gcd(t.Weight, factor)
		}
	}
	// From here on the upper side is the tighter one.
	switch {
	case factor > 1:
		c.divided(factor).simplify(yield)
	case heaviest > c.most:
		heavy, light := partition(c.terms, c.most+1)
		yield(bound{terms: heavy, excuses: c.excuses})
		c.terms = light
		c.simplify(yield)
	case c.least == 0 && heaviest >= total-c.most:
		c.guarded(total).simplify(yield)
	case c.least > 0 && c.betterApart():
		bound{terms: c.terms, most: c.most}.simplify(yield)
		bound{terms: c.terms, least: c.least, most: total}.simplify(yield)
	default:
		yield(c.sorted())
	}
}

// negated returns c as a bound on the terms that are false.
func (c bound) negated(total int) bound {
	terms := slices.Clone(c.terms)
	for i := range terms {
		terms[i].Lit *= -1
	}
	return bound{terms, total - c.most, total - c.least, c.excuses}
}

func (c bound) divided(factor int) bound {
	terms := slices.Clone(c.terms)
	for i := range terms {
		terms[i].Weight /= factor
	}
	return bound{terms, (c.least + factor - 1) / factor, c.most / factor, c.excuses}
}

// guarded makes an excuse of each term whose being false is enough to satisfy an
// upper bound. What is left of a conditional count is then a plain count.
func (c bound) guarded(total int) bound {
	guards, rest := partition(c.terms, total-c.most)
	c.terms, c.excuses = rest, slices.Clip(c.excuses)
	for _, t := range guards {
		c.excuses = append(c.excuses, -t.Lit)
		c.most -= t.Weight
	}
	return c
}

// betterApart reports whether the lower side of c, taken alone, is a clause or a
// guarded count, which is cheaper than any share in the upper side's structure.
func (c bound) betterApart() bool {
	if uniform(c.terms) {
		return c.least == 1 && c.most > 1
	}
	_, light := partition(c.terms, c.least)
	return uniform(light)
}

func (c bound) sorted() bound {
	heavierFirst := func(s, t sat.Term) int { return cmp.Compare(t.Weight, s.Weight) }
	if !slices.IsSortedFunc(c.terms, heavierFirst) {
		c.terms = slices.Clone(c.terms)
		slices.SortFunc(c.terms, func(s, t sat.Term) int {
			return cmp.Or(heavierFirst(s, t), cmp.Compare(s.Lit.Var(), t.Lit.Var()))
		})
	}
	return c
}

// partition separates the terms that weigh at least threshold from the others.
func partition(terms []sat.Term, threshold int) (heavy, light []sat.Term) {
	light = make([]sat.Term, 0, len(terms))
	for _, t := range terms {
		if t.Weight >= threshold {
			heavy = append(heavy, t)
		} else {
			light = append(light, t)
		}
	}
	return heavy, light
}

func uniform(terms []sat.Term) bool {
	return !slices.ContainsFunc(terms, func(t sat.Term) bool { return t.Weight != terms[0].Weight })
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
