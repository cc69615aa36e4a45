// Package learn searches for the solutions of a nonogram that line solving
// cannot finish. It is conflict-driven clause learning (CDCL) with lazy clause
// generation: it holds no formula, but pushes runs along their lines and remembers why.
//
// It reasons with facts of two kinds, "this cell has this colour" (or not) and
// "this run starts here or later". Each dead end yields a nogood, a set of facts that
// no solution has, which prunes the rest of the search. Belief propagation
// and VSIDS choose the decisions.
//
// Each colour is a layer: a black-and-white nonogram of its own, whose cells are
// filled where the picture has that colour. Only two rules join the layers: the
// runs of a line keep their order, and a square is filled in at most one.
package learn

import "github.com/cluesat/cluesat/internal/cdcl"

// A fact is a statement about a cell or a run. The first facts say that a cell
// of a layer is filled, and bear its number. Each run's facts follow, weakest
// first. The second half of the numbers mirrors the first and holds the negations.
type fact = int32

// What is known of a fact.
const (
	fails int8 = iota - 1
	open
	holds
)

// A run is one run of a clue, seen from one end of its line. Each is listed
// twice, once from either end, so every rule is written for one direction only:
// to start late seen from one end is to start early seen from the other. In each
// layer, a line begins and ends with a run of length 0 that lies just outside it.
type run struct {
	start            int32 // the earliest start that is still possible
	length           int32
	earliest, latest int32 // its window before any guess
	last             int32 // the start at which it would touch the far end
	zero             fact  // zero+p says that it starts at p or later
	cell, stride     int32 // position p of its line is the cell cell+p*stride
	next, lead       int32 // the next run of any colour starts at least lead later
}

// from returns the fact that r starts at p or later, for any p.
func (r *run) from(p int32) fact { return r.zero + min(max(p, r.earliest), r.latest+1) }

// A spot places a cell in one line seen from one end.
type spot struct {
	position int32
	run      int32 // the first run that can reach it or lie beyond it
}

// A solver is the state of one search.
type solver struct {
	squares   int32      // how many cells one layer has
	cells     int32      // and all of them
	unknown   []int32    // those that line solving left open
	spots     [][4]spot  // by cell
	runs      []run      // mirrored like the facts
	runsOf    [][]int32  // by line, in the order of its clue
	owner     []int32    // the run of each fact in the first half
	lastFact  fact       // the negation of fact 0
	value     []int8     // by fact
	cause     []int32    // by fact that holds: its event
	trail     []event    // event 0 stands for all that was known at the outset
	done      int        // how many events have been propagated
	decisions []decision // the one that opens each level, from level 1
	floor     int        // the search may not back up past this level; see advance
	conflict  []fact     // after a conflict: facts that hold but cannot all be true
	nogoods   store      // what the conflicts have taught
	analysis  analysis   // scratch
	vsids     cdcl.VSIDS // the facts of the first half: every open cell, and a run's from its first conflict
	guide     guide      // which way to guess
}

// filled returns the fact that a square has a colour, from 1.
func (s *solver) filled(square int, colour uint8) fact {
	return fact(square) + fact(colour-1)*s.squares
}

// know records the value of a fact and of its negation.
func (s *solver) know(f fact) { s.value[f], s.value[s.not(f)] = holds, fails }

func (s *solver) not(f fact) fact { return s.lastFact - f }

// plain returns whichever of f and its negation lies in the first half.
func (s *solver) plain(f fact) fact { return min(f, s.not(f)) }

// mirror returns run j seen from the other end.
func (s *solver) mirror(j int32) int32 { return int32(len(s.runs)) - 1 - j }

// latestStart returns the latest start of run j that is still possible.
func (s *solver) latestStart(j int32) int32 { return s.runs[j].last - s.runs[s.mirror(j)].start }
