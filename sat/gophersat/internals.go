package gophersat

import (
	"unsafe"

	"github.com/crillab/gophersat/solver"
)

// This file is all that knows gophersat's unexported names and layouts.
// version.go refuses any release but the one that they were taken from.

//go:linkname propagate github.com/crillab/gophersat/solver.(*Solver).propagate
func propagate(s *engine, from, level int) (conflict *clause)

// engine mirrors solver.Solver, as far as the last field that propagation uses.
type engine struct {
	_ [2]bool
	_ chan string
	_ bool
	_ int
	_ solver.Status
	_ [2]int

	// The watch lists, by the literal whose truth wakes them.
	binary    [][]watcher
	long      [][]watcher
	linear    [][]*clause // these two are always empty, but propagation looks
	atMostOne [][]*clause

	_, _    []*clause
	trail   []lit
	binding []int // by variable: its level, negative if it is false, 0 if open
	_       []int
	_       []float64
	_, _    []bool
	reason  []*clause // by variable
}

// watcher mirrors an entry of a watch list.
type watcher struct {
	blocker lit
	learned bool // of a binary clause; this is padding to gophersat
	clause  *clause
}

// clause mirrors solver.Clause. The four bytes in which gophersat's own search
// keeps an activity hold the fields from glue to garbage.
type clause struct {
	lits    []lit
	_       uint32
	glue    uint8 // the LBD of a learned clause, and 0 for any other
	used    uint8 // how much recent conflicts have used it
	kind    kind
	garbage bool
	_       unsafe.Pointer
}

// An arena places each clause just before its literals, so that propagation
// reaches both with one cache miss. The garbage collector does not look inside
// the memory, which is safe since a clause points only into its own block.
type arena []uint64

const headerWords = int(unsafe.Sizeof(clause{})) / 8

func wordsFor(literals int) int { return headerWords + (literals+1)/2 }

// place copies lits into a new clause, in a block of its own if the arena is full.
func (a *arena) place(lits []lit) *clause {
	words := wordsFor(len(lits))
	if len(*a) < words {
		*a = make(arena, words)
	}
	c := (*clause)(unsafe.Pointer(&(*a)[0]))
	c.lits = unsafe.Slice((*lit)(unsafe.Pointer(&(*a)[headerWords])), len(lits))
	copy(c.lits, lits)
	*a = (*a)[words:]
	return c
}
