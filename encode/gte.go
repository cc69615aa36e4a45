package encode

// The generalised totalizer (Joshi, Martins and Manquinho 2015): a balanced tree
// whose nodes have a variable for each sum that their leaves can make, up to the
// first that is too large. Both sides share the variables, and the root needs none.
//
// Size: at most k+1 variables and O(k²) clauses for each of n nodes, for the
// bound k. It depends on how many sums differ, and not on how large they are.
// Propagation: arc consistent on each side.

import "slices"

type sumTree struct {
	*writer
	least, most int
	total       int
}

func gte(w *writer, c bound) {
	addends, least, most := w.ladders(c)
	excuse := w.excuse(c)
	if most < 0 {
		w.clause(excuse)
		return
	}
	t := sumTree{w, least, most, height(addends)}
	x, y := t.sum(addends[:len(addends)/2]), t.sum(addends[len(addends)/2:])
	if len(addends) > 2 {
		w.chain(x)
		w.chain(y)
	}
	for i, v := range x.values {
		w.clause(-x.steps[i], -y.atLeast(most+1-v), excuse)
		w.clause(x.steps[i+1], y.atLeast(least-v))
	}
}

func height(addends []ladder) (total int) {
	for _, x := range addends {
		total += x.top()
	}
	return total
}

func (t sumTree) sum(addends []ladder) ladder {
	switch len(addends) {
	case 0:
		return t.newLadder([]int{0})
	case 1:
		return addends[0]
	}
	x, y := t.sum(addends[:len(addends)/2]), t.sum(addends[len(addends)/2:])
	harmless := 0 // sums up to this need no variable
	if t.least <= 0 {
		harmless = max(0, t.most-(t.total-height(addends)))
	}
	// Each pair is likely to take a clause, and each new sum a variable and clauses
	// in the node above, so a tree that is bound to explode stops here.
	pairs := len(x.values) * len(y.values)
	t.foresee(pairs + 2*varCost*min(pairs, t.most+1-harmless))

	sum := t.newLadder(slices.Insert(t.sums(x.values, y.values, harmless), 0, 0))
	for i, u := range x.values {
		at := 0
		for j, v := range y.values {
			if u+v > harmless {
				at = seek(sum.values, at, min(u+v, t.most+1))
				t.clause(-x.steps[i], -y.steps[j], sum.steps[at])
			}
			if u+v < t.least {
				t.clause(x.steps[i+1], y.steps[j+1], -sum.steps[at+1])
			}
		}
		t.poll()
	}
	return sum
}

// sums returns, in order, each sum of one of xs and one of ys that is more than
// harmless. All that are too large count as the first such number.
func (t sumTree) sums(xs, ys []int, harmless int) []int {
	mark := t.ints.used
	if len(xs) == 1 {
		sums := t.ints.take(len(ys))[:0]
		for _, v := range ys {
			if xs[0]+v > harmless {
				sums = append(sums, min(xs[0]+v, t.most+1))
			}
		}
		return slices.Compact(sums)
	}
	t.poll()
	low, high := t.sums(xs[:len(xs)/2], ys, harmless), t.sums(xs[len(xs)/2:], ys, harmless)
	sums := union(t.ints.take(len(low) + len(high))[:0], low, high, 0, t.most+1)
	t.ints.release(mark)
	return append(t.ints.take(len(sums))[:0], sums...)
}

// seek returns the place of v among values, which is from or later.
func seek(values []int, from, v int) int {
	if from+1 < len(values) && values[from+1] == v {
		return from + 1 // the usual case when the sums are dense
	}
	offset, _ := slices.BinarySearch(values[from:], v)
	return from + offset
}
