package encode

// The generalised totalizer (Joshi, Martins and Manquinho 2015): a balanced tree
// whose nodes have a variable for each sum that their leaves can make, up to the
// first that is too large. Both sides share the variables, and the root needs none.
//
// Size: at most k+1 variables and O(k²) clauses for each of n nodes, for the
// bound k. It depends on how many sums differ, and not on how large they are.
// Propagation: arc consistent on each side.

import (
	"maps"
	"slices"
)

type sumTree struct {
	*writer
	least, most int
	total       int
}

func gte(w *writer, c bound) {
	addends, least, most := w.ladders(c)
	t := sumTree{w, least, most, height(addends)}
	x, y := t.sum(addends[:len(addends)/2]), t.sum(addends[len(addends)/2:])
	if len(addends) > 2 {
		w.chain(x)
		w.chain(y)
	}
	excuse := w.excuse(c)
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
	values, index := t.sums(x, y, harmless)
	sum := t.newLadder(values)
	for i, u := range x.values {
		for j, v := range y.values {
			at := index[min(u+v, t.most+1)]
			t.clause(-x.steps[i], -y.steps[j], sum.steps[at])
			if u+v < t.least {
				t.clause(x.steps[i+1], y.steps[j+1], -sum.steps[at+1])
			}
		}
		t.poll()
	}
	return sum
}

// sums returns 0 and the values of x+y above harmless, in order, and the place
// of each among them.
func (t sumTree) sums(x, y ladder, harmless int) ([]int, map[int]int) {
	// Each pair is likely to take a clause, and each new sum a variable and clauses
	// in the node above, so a tree that is bound to explode stops here.
	pairs := len(x.values) * len(y.values)
	t.foresee(pairs + 2*varCost*min(pairs, t.most+1-harmless))
	index := map[int]int{0: 0}
	for _, u := range x.values {
		for _, v := range y.values {
			if u+v > harmless {
				index[min(u+v, t.most+1)] = 0
			}
		}
		t.poll()
	}
	values := slices.AppendSeq(t.ints.take(len(index))[:0], maps.Keys(index))
	slices.Sort(values)
	for i, v := range values {
		index[v] = i
	}
	return values, index
}
