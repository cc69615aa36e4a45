package bdd

import (
	"cmp"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A term is a weighted literal whose variable is known by its level.
type term struct {
	weight   int
	level    int32
	positive bool
}

// placed returns the terms from the top level down.
func placed(terms []sat.Term, levelOf []int32) []term {
	list := make([]term, len(terms))
	for i, t := range terms {
		list[i] = term{t.Weight, levelOf[t.Lit.Var()], t.Lit > 0}
	}
	slices.SortFunc(list, func(a, b term) int { return cmp.Compare(a.level, b.level) })
	return list
}

// test returns the node that is with where x's literal is true, and without elsewhere.
func (t *table) test(x term, without, with node) node {
	if x.positive {
		return t.branch(x.level, without, with)
	}
	return t.branch(x.level, with, without)
}

// clause returns where one of the terms, whose variables differ, is true.
func (t *table) clause(terms []term) node {
	n := never
	for _, x := range slices.Backward(terms) {
		t.spend(1)
		n = t.test(x, n, always)
	}
	return n
}

// linear returns where the true terms add up to between least and most. Sums so
// far that lead to the same node form intervals, and each is built once, so large
// weights cost no more than small ones with the same effect.
func (t *table) linear(terms []term, least, most int) node {
	b := linearBuilder{table: t, terms: terms, least: least, most: most, known: make([][]interval, len(terms))}
	total := 0
	for _, x := range terms {
		total += x.weight
	}
	return b.from(0, 0, total).node
}

type linearBuilder struct {
	*table
	terms       []term
	least, most int
	known       [][]interval // for each term, in rising order
	intervals   int
}

// An interval holds sums so far for which what is left of a constraint is node.
type interval struct {
	first, last int
	node        node
}

// from builds the constraint on terms[i:], which weigh rest, given the sum before them.
func (b *linearBuilder) from(i, sum, rest int) interval {
	const far = 2 * sat.MaxWeight
	switch {
	case sum > b.most || b.err != nil:
		return interval{b.most + 1, far, never}
	case sum+rest < b.least:
		return interval{-far, b.least - rest - 1, never}
	case sum >= b.least && sum+rest <= b.most:
		return interval{b.least, b.most - rest, always}
	}
	at, _ := slices.BinarySearchFunc(b.known[i], sum, func(in interval, sum int) int { return cmp.Compare(in.last, sum) })
	if at < len(b.known[i]) && b.known[i][at].first <= sum {
		return b.known[i][at]
	}
	x := b.terms[i]
	without, with := b.from(i+1, sum, rest-x.weight), b.from(i+1, sum+x.weight, rest-x.weight)
	in := interval{
		first: max(without.first, with.first-x.weight),
		last:  min(without.last, with.last-x.weight),
		node:  b.test(x, without.node, with.node),
	}
	b.known[i] = slices.Insert(b.known[i], at, in)
	b.intervals++
	if b.spend(1+(len(b.known[i])-at)/256) && b.intervals > cap(b.shapes) {
		b.err = errFull
	}
	return in
}
