package bdd

import (
	"context"
	"errors"
	"math/bits"

	"github.com/cluesat/cluesat/internal/budget"
)

// A node is the root of a diagram. Nodes are numbered as they are made.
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
}

// A table holds a fixed number of nodes, no two of the same shape, and frees none.
type table struct {
	shapes []shape // by node
	unique []node  // a hash table by shape, in which never marks a free slot
	memo   []memoEntry
	meter  *budget.Meter

	// err stops the operation in hand, and makes its result meaningless.
	err error
}

var errFull = errors.New("the table is full")

const (
	bytesPerNode = 96 // with its share of the hash tables, of the table before, and of the count

	// Beyond these, setting up a table would hold up a cancellation.
	maxNodes  = 1 << 22
	maxLevels = 1 << 17
)

func newTable(ctx context.Context, levels, nodes int) *table {
	t := &table{unique: make([]node, 2*nodes), memo: make([]memoEntry, nodes), meter: budget.Until(ctx)}
	t.shapes = append(make([]shape, 0, nodes), shape{int32(levels), never, never}, shape{int32(levels), always, always})
	return t
}

// spend counts steps, and reports whether the operation may go on.
func (t *table) spend(steps int) bool {
	if t.err == nil && !t.meter.Spend(steps) {
		t.err = t.meter.Err()
	}
	return t.err == nil
}

// hash spreads three numbers over that many slots.
func hash(tag int32, f, g node, slots int) int {
	const golden = 0x9e3779b97f4a7c15
	slot, _ := bits.Mul64(((uint64(f)<<32|uint64(g))*golden+uint64(tag))*golden, uint64(slots))
	return int(slot)
}

// branch returns the node that is high where the variable at level is true, and
// low elsewhere. Both must lie below that level.
func (t *table) branch(level int32, low, high node) node {
	if low == high || t.err != nil {
		return low
	}
	s, slot := shape{level, low, high}, hash(level, low, high, len(t.unique))
	for ; t.unique[slot] != never; slot = (slot + 1) % len(t.unique) {
		if t.shapes[t.unique[slot]] == s {
			return t.unique[slot]
		}
	}
	if len(t.shapes) == cap(t.shapes) {
		t.err = errFull
		return low
	}
	t.unique[slot], t.shapes = node(len(t.shapes)), append(t.shapes, s)
	return t.unique[slot]
}
