package bdd

// An operation tells the memo's entries apart. Each use of exists takes a new one.
type operation int32

const (
	and operation = iota + 1
	or
	firstExists
)

type memoEntry struct {
	op           operation
	f, g, result node
}

func (t *table) memoFor(op operation, f, g node) (entry *memoEntry, found bool) {
	entry = &t.memo[hash(int32(op), f, g, len(t.memo))]
	return entry, entry.op == op && entry.f == f && entry.g == g
}

// apply returns f and g, or f or g.
func (t *table) apply(op operation, f, g node) node {
	f, g = min(f, g), max(f, g)
	switch {
	case f == g, f == always && op == and, f == never && op == or:
		return g
	case f <= always, !t.spend(1):
		return f
	}
	entry, found := t.memoFor(op, f, g)
	if found {
		return entry.result
	}
	level := min(t.shapes[f].level, t.shapes[g].level)
	fLow, fHigh := t.split(f, level)
	gLow, gHigh := t.split(g, level)
	result := t.branch(level, t.apply(op, fLow, gLow), t.apply(op, fHigh, gHigh))
	if t.err == nil {
		*entry = memoEntry{op, f, g, result}
	}
	return result
}

// split returns what is left of f when the variable at level is false, and true.
func (t *table) split(f node, level int32) (low, high node) {
	if s := t.shapes[f]; s.level == level {
		return s.low, s.high
	}
	return f, f
}

// A quantifier is a set of levels to be quantified away.
type quantifier struct {
	op      operation // that no other set has
	marks   []operation
	deepest int32
}

// choose makes q the given set.
func (q *quantifier) choose(levels ...int32) {
	q.op, q.deepest = max(q.op+1, firstExists), -1
	for _, level := range levels {
		q.marks[level], q.deepest = q.op, max(q.deepest, level)
	}
}

// exists returns where some values of q's variables make both f and g true. It
// never builds their conjunction, which can be far larger.
func (t *table) exists(q *quantifier, f, g node) node {
	f, g = min(f, g), max(f, g)
	level := min(t.shapes[f].level, t.shapes[g].level)
	switch {
	case level > q.deepest:
		return t.apply(and, f, g)
	case f == never, !t.spend(1):
		return never
	}
	entry, found := t.memoFor(q.op, f, g)
	if found {
		return entry.result
	}
	fLow, fHigh := t.split(f, level)
	gLow, gHigh := t.split(g, level)
	result := t.exists(q, fLow, gLow)
	if q.marks[level] != q.op {
		result = t.branch(level, result, t.exists(q, fHigh, gHigh))
	} else if result != always {
		result = t.apply(or, result, t.exists(q, fHigh, gHigh))
	}
	if t.err == nil {
		*entry = memoEntry{q.op, f, g, result}
	}
	return result
}

// copyFrom rebuilds n, a node of another table. Nodes that were copied before
// are in copies.
func (t *table) copyFrom(old []shape, copies []node, n node) node {
	if n <= always {
		return n
	}
	if s := old[n]; copies[n] == never && t.spend(1) {
		copies[n] = t.branch(s.level, t.copyFrom(old, copies, s.low), t.copyFrom(old, copies, s.high))
	}
	return copies[n]
}
