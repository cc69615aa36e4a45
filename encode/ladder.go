package encode

// A sum of direct integers has many terms, but only one from each integer can be
// true. The BDD and the generalised totalizer take each such group as a single
// addend, which makes them far smaller, and lets them propagate the integers'
// bounds (Bofill and others 2022).

import (
	"cmp"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A ladder is an addend that takes one of some values, which rise from 0.
type ladder struct {
	values []int
	steps  []sat.Lit // whether it is at least each value: True first, and False after the last
}

func (x ladder) top() int { return x.values[len(x.values)-1] }

func (x ladder) atLeast(v int) sat.Lit {
	i, _ := slices.BinarySearch(x.values, v)
	return x.steps[i]
}

// newLadder returns a ladder whose steps are new variables.
func (w *writer) newLadder(values []int) ladder {
	first, steps := w.vars(len(values)-1), w.lits.take(len(values)+1)
	for i := 1; i < len(values); i++ {
		steps[i] = first + sat.Lit(i-1)
	}
	steps[0], steps[len(values)] = sat.True, sat.False
	return ladder{values, steps}
}

// chain makes each step of x imply the one below.
func (w *writer) chain(x ladder) {
	for i := 2; i < len(x.values); i++ {
		w.clause(-x.steps[i], x.steps[i-1])
	}
}

// A membership is the first "at most one" in the formula that has some variable.
type membership struct {
	linear int32   // one more than its index, or 0 for none
	lit    sat.Lit // as the variable appears there
}

func (w *writer) groupOf(l sat.Lit) membership {
	if w.groups == nil {
		w.groups = make([]membership, w.f.Vars+1)
		for i, c := range slices.Backward(w.f.Linears) {
			if c.Max == 1 && c.Total() == len(c.Terms) {
				for _, t := range c.Terms {
					w.groups[t.Lit.Var()] = membership{int32(i + 1), t.Lit}
				}
			}
		}
	}
	return w.groups[l.Var()]
}

// sumsIntegers reports whether most of c's terms follow another of the same group,
// with another weight.
func (w *writer) sumsIntegers(c sat.Linear) bool {
	followers := 0
	for i := 1; i < len(c.Terms); i++ {
		s, t := c.Terms[i-1], c.Terms[i]
		if group := w.groupOf(t.Lit).linear; group != 0 && group == w.groupOf(s.Lit).linear && s.Weight != t.Weight {
			followers++
		}
	}
	return 2*followers >= len(c.Terms)
}

// ladders returns c's terms as ladders, tallest first, and the bounds on their sum.
func (w *writer) ladders(c bound) (addends []ladder, least, most int) {
	addends = make([]ladder, 0, len(c.terms))
	single := func(t sat.Term) {
		x := ladder{w.ints.take(2), w.lits.take(3)}
		copy(x.values, []int{0, t.Weight})
		copy(x.steps, []sat.Lit{sat.True, t.Lit, sat.False})
		addends = append(addends, x)
	}
	var grouped []sat.Term
	for _, t := range c.terms {
		if w.groupOf(t.Lit).linear == 0 {
			single(t)
		} else {
			grouped = append(grouped, t)
		}
	}
	group := func(t sat.Term) int32 { return w.groupOf(t.Lit).linear }
	slices.SortStableFunc(grouped, func(s, t sat.Term) int { return cmp.Compare(group(s), group(t)) })
	base := 0
	for len(grouped) > 0 {
		n := 1
		for n < len(grouped) && group(grouped[n]) == group(grouped[0]) {
			n++
		}
		if n == 1 {
			single(grouped[0])
		} else {
			cases := w.cases(grouped[:n], w.f.Linears[group(grouped[0])-1])
			base += cases[0].Weight
			addends = append(addends, w.climb(cases))
		}
		grouped = grouped[n:]
	}
	slices.SortStableFunc(addends, func(x, y ladder) int { return cmp.Compare(y.top(), x.top()) })
	return addends, c.least - base, c.most - base
}

// cases returns, for each literal of a group, what the terms add up to when it is
// the true one, lightest first. True stands for all the cases not listed.
func (w *writer) cases(terms []sat.Term, group sat.Linear) []sat.Term {
	otherwise := 0
	for _, t := range terms {
		if w.groupOf(t.Lit).lit != t.Lit {
			otherwise += t.Weight
		}
	}
	cases := make([]sat.Term, 0, len(terms)+1)
	listed := make(map[sat.Lit]bool, len(terms))
	for _, t := range terms {
		if w.groupOf(t.Lit).lit != t.Lit {
			t = sat.Term{Weight: -t.Weight, Lit: -t.Lit}
		}
		cases, listed[t.Lit] = append(cases, sat.Term{Weight: otherwise + t.Weight, Lit: t.Lit}), true
	}
	// Naming the other cases lets their loss propagate, unless there are too many.
	if group.Min == 1 && len(group.Terms) <= 4*len(terms) {
		for _, t := range group.Terms {
			if !listed[t.Lit] {
				cases = append(cases, sat.Term{Weight: otherwise, Lit: t.Lit})
			}
		}
	} else {
		cases = append(cases, sat.Term{Weight: otherwise, Lit: sat.True})
	}
	slices.SortStableFunc(cases, func(s, t sat.Term) int { return cmp.Compare(s.Weight, t.Weight) })
	return cases
}

// climb returns the ladder of the true case's weight, less the lightest.
func (w *writer) climb(cases []sat.Term) ladder {
	values := w.ints.take(len(cases))
	for i, t := range cases {
		values[i] = t.Weight - cases[0].Weight
	}
	x, lightest := w.newLadder(slices.Compact(values)), cases[0].Weight
	w.chain(x)
	support := w.lits.take(len(cases) + 2)
	for i, v := range x.values {
		support = append(support[:0], -x.steps[i], x.steps[i+1])
		for ; len(cases) > 0 && cases[0].Weight-lightest == v; cases = cases[1:] {
			l := cases[0].Lit
			support = append(support, l)
			if l != sat.True {
				w.clause(-l, x.steps[i])
				w.clause(-l, -x.steps[i+1])
			}
		}
		w.clause(support...)
	}
	return x
}
