package bdd

import (
	"context"
	"errors"
	"runtime"

	"github.com/dalzilio/rudd"
)

// A node is the root of a diagram, by the library's number for it.
type node int32

const (
	never  node = 0
	always node = 1
)

// A shape says that a node is high where its level's variable is true, and low
// elsewhere. Level 0 is at the top, and the constants lie below the last.
type shape struct {
	level     int32
	low, high node
	unfolded  int32 // its size as a tree, up to smallWork; 0 until it is known
}

// A table holds nodes, and is all that touches the library. It keeps clear of
// three traps. The library's finalizers race with its reference counts, so they
// are taken off at once. It ignores its own limit on nodes, so the table is given
// up before it fills. And it cannot be interrupted, so it gets only small jobs.
type table struct {
	ctx      context.Context
	lib      *rudd.BDD
	shapes   []shape // by node
	memo     []memoEntry
	steps    int // so far
	nextPoll int // when to look at ctx again
	limit    int // on steps, if not 0

	// err stops the operation in hand, and makes its result meaningless.
	err error
}

var (
	errFull   = errors.New("the table is full")
	errBudget = errors.New("the operation takes too long")
)

const (
	// smallWork bounds the steps, and so the new nodes, of a job for the library.
	smallWork = 1 << 8

	pollEvery = 1 << 10 // steps between looks at the context

	bytesPerNode = 256 // with its share of the caches, and of the table before

	// Beyond these, setting up a table would hold up a cancellation.
	maxNodes  = 1 << 20
	maxLevels = 1 << 17
)

// leastNodes is the size of a table that has room for nothing but its variables.
func leastNodes(levels int) int { return 2*levels + 4 + 2*smallWork }

func newTable(ctx context.Context, levels, nodes int) (*table, error) {
	lib, err := rudd.New(max(levels, 1), rudd.Nodesize(nodes), rudd.Cachesize(smallWork))
	t := &table{ctx: ctx, lib: lib, shapes: make([]shape, nodes), memo: make([]memoEntry, nodes)}
	t.shapes[never] = shape{int32(levels), never, never, 1}
	t.shapes[always] = shape{int32(levels), always, always, 1}
	return t, err
}

// spend counts steps, and reports whether the operation may go on.
func (t *table) spend(steps int) bool {
	switch t.steps += steps; {
	case t.err != nil:
	case t.limit > 0 && t.steps > t.limit:
		t.err = errBudget
	case t.steps > t.nextPoll:
		t.err, t.nextPoll = t.ctx.Err(), t.steps+pollEvery
	}
	return t.err == nil
}

// branch returns the node that is high where the variable at level is true, and
// low elsewhere. Both must lie below that level.
func (t *table) branch(level int32, low, high node) node {
	if low == high || t.err != nil {
		return low
	}
	n := t.adopt(t.lib.Ite(t.lib.Ithvar(int(level)), high.ref(), low.ref()))
	t.record(n, level, low, high)
	return n
}

// isSmall reports whether the library combines f and g in little time.
func (t *table) isSmall(f, g node) bool {
	return t.shapes[f].unfolded*t.shapes[g].unfolded < smallWork
}

func (t *table) applySmall(op operation, f, g node) node {
	operator := rudd.OPand
	if op == or {
		operator = rudd.OPor
	}
	return t.inspect(t.lib.Apply(f.ref(), g.ref(), operator))
}

// inspect adopts a node that the library made, and learns its shape.
func (t *table) inspect(ref rudd.Node) node {
	n := t.adopt(ref)
	if t.shapes[n].unfolded == 0 {
		t.steps++
		t.record(n, int32(t.lib.Label(ref)), t.inspect(t.lib.Low(ref)), t.inspect(t.lib.High(ref)))
	}
	return n
}

func (t *table) record(n node, level int32, low, high node) {
	t.shapes[n] = shape{level, low, high, min(1+t.shapes[low].unfolded+t.shapes[high].unfolded, smallWork)}
}

func (t *table) adopt(ref rudd.Node) node {
	n := node(*ref)
	if n > always {
		runtime.SetFinalizer((*int)(ref), nil)
	}
	// Nodes are numbered as they are made, for none is ever freed.
	if int(n)+2*smallWork > len(t.shapes) && t.err == nil {
		t.err = errFull
	}
	return n
}

func (n node) ref() rudd.Node { return new(int(n)) }
