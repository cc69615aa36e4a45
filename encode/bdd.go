package encode

// A reduced decision diagram (Eén and Sörensson 2006), in the monotone form of
// Abío and others (2012): each node says that the addends from its level on reach
// some target. The two sides of a bound are two roots of one diagram.
//
// Size: a variable and two clauses a side for each node, of which there are at
// most n(k+1) for the bound k, and often far fewer.
// Propagation: arc consistent on each side.

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A level holds the nodes that ask about one addend and those after it.
type level struct {
	reach   int   // the most that those addends come to
	targets []int // rising, from 1 to reach
	nodes   []sat.Lit
}

// node returns the literal for a target. Calls with rising targets share a cursor.
func (l *level) node(target int, cursor *int) sat.Lit {
	if target <= 0 || target > l.reach {
		return sat.Bool(target <= 0)
	}
	for l.targets[*cursor] < target {
		*cursor++
	}
	return l.nodes[*cursor]
}

func bdd(w *writer, c bound) {
	addends, least, most := w.ladders(c)
	levels := w.levels(addends, least, most+1)
	for i, x := range slices.Backward(addends) {
		w.reduce(&levels[i], &levels[i+1], x, least > 0)
	}
	w.clause(levels[0].node(least, new(int)))
	w.clause(-levels[0].node(most+1, new(int)), w.excuse(c))
}

// levels finds the targets that can come up, from the roots down.
func (w *writer) levels(addends []ladder, roots ...int) []level {
	levels := make([]level, len(addends)+1)
	for i, x := range slices.Backward(addends) {
		levels[i].reach = levels[i+1].reach + x.top()
	}
	levels[0].targets = union(nil, nil, roots, 0, levels[0].reach)
	var targets, spare []int
	found := 0
	for i, x := range addends {
		next := &levels[i+1]
		targets = targets[:0]
		for _, v := range x.values {
			targets, spare = union(spare[:0], targets, levels[i].targets, v, next.reach), targets
			// Reduction seldom saves enough to rescue a diagram that starts out this large.
			w.foresee((found + len(targets)) * varCost)
		}
		found += len(targets)
		next.targets = w.ints.take(len(targets))
		copy(next.targets, targets)
	}
	return levels
}

// union appends to out, in order, the known targets and each of targets less
// spent that lies from 1 to reach.
func union(out, known, targets []int, spent, reach int) []int {
	for _, t := range targets {
		t -= spent
		if t < 1 || t > reach {
			continue
		}
		for ; len(known) > 0 && known[0] <= t; known = known[1:] {
			if known[0] < t {
				out = append(out, known[0])
			}
		}
		out = append(out, t)
	}
	return append(out, known...)
}

// reduce makes the nodes of a level. Targets that mean the same are neighbours,
// and have the same children.
func (w *writer) reduce(l, next *level, x ladder, bothSides bool) {
	l.nodes = w.lits.take(len(l.targets))
	children, cursors := w.lits.take(len(x.values)), w.ints.take(len(x.values))
	clear(children)
	clear(cursors)
	for i, target := range l.targets {
		same := true
		for j, v := range x.values {
			child := next.node(target-v, &cursors[j])
			same = same && child == children[j]
			children[j] = child
		}
		if same {
			l.nodes[i] = l.nodes[i-1]
		} else {
			l.nodes[i] = w.branch(x, children, bothSides)
		}
	}
	w.poll()
}

// branch returns a literal for the child that the value of x selects. Each child
// implies the next.
func (w *writer) branch(x ladder, children []sat.Lit, bothSides bool) sat.Lit {
	last := len(children) - 1
	if children[0] == children[last] {
		return children[0]
	}
	if j := slices.Index(children, sat.True); j > 0 && children[j-1] == sat.False {
		return x.steps[j]
	}
	node := w.vars(1)
	for j, child := range children {
		if j == 0 || child != children[j-1] {
			w.clause(-x.steps[j], -child, node)
		}
		if bothSides && (j == last || child != children[j+1]) {
			w.clause(x.steps[j+1], child, -node)
		}
	}
	return node
}
