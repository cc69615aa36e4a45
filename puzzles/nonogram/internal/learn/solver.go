// Package learn searches for the solutions of a nonogram that line solving
// cannot finish. It is a conflict-driven search in the manner of a SAT solver,
// but it holds no formula: it pushes runs along their lines, and remembers why.
//
// It reasons with facts of two kinds, "this cell is filled" (or empty) and "this
// run starts here or later". Each dead end yields a nogood, a set of facts that
// no solution has, which prunes the rest of the search. Belief propagation
// chooses the guesses.
package learn

import (
	"context"
	"fmt"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/belief"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
	"github.com/cluesat/cluesat/sat"
)

// A fact is a statement about a cell or a run. The first facts say that a cell
// is filled, and bear its number. Each run's facts follow, weakest first. The
// second half of the numbers mirrors the first and holds the negations.
type fact = int32

// What is known of a fact.
const (
	fails int8 = iota - 1
	open
	holds
)

// A run is one run of a clue, seen from one end of its line. Each is listed
// twice, once from either end, so every rule is written for one direction only:
// to start late seen from one end is to start early seen from the other. Every
// line begins and ends with a run of length 0 that lies just outside it.
type run struct {
	start            int32 // the earliest start that is still possible
	length           int32
	earliest, latest int32 // its window before any guess
	last             int32 // the start at which it would touch the far end
	zero             fact  // zero+p says that it starts at p or later
	cell, stride     int32 // position p of its line is the cell cell+p*stride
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
	cells    int32     // how many cells the grid has
	unknown  []int32   // those that line solving left open
	spots    [][4]spot // by cell
	runs     []run     // mirrored like the facts
	firstRun []int32   // by line
	owner    []int32   // the run of each fact in the first half
	lastFact fact      // the negation of fact 0
	value    []int8    // by fact
	cause    []int32   // by fact that holds: its event
	trail    []event   // event 0 stands for all that was known at the outset
	done     int       // how many events have been propagated
	guesses  []guess   // the guess that opens each level, from level 1
	floor    int       // the search may not back up past this level; see advance
	clash    []fact    // after a conflict: facts that hold but cannot all be true
	nogoods  store     // what the conflicts have taught
	analysis analysis  // scratch
	agenda   agenda    // what to guess at next
	guide    guide     // which way to guess
}

// About how much memory a solver takes for each fact of the first half, and each cell.
const (
	factBytes = 36
	cellBytes = 240
)

// newSolver prepares to search a settled grid, if there is room.
func newSolver(ctx context.Context, g *line.Grid) (*solver, error) {
	windows := g.Windows()
	facts, runs := len(g.Cells), 0
	for _, ws := range windows {
		facts, runs = facts+4, runs+len(ws)+2
		for _, w := range ws {
			facts += w.Latest - w.Earliest + 2
		}
	}
	if bytes := facts*factBytes + len(g.Cells)*cellBytes; bytes > sat.Ceiling(bytes) {
		return nil, fmt.Errorf("%w: the search would take about %d MiB", sat.ErrMemory, bytes>>20)
	}
	s := &solver{
		cells:    int32(len(g.Cells)),
		unknown:  make([]int32, 0, len(g.Cells)-g.Known()),
		spots:    make([][4]spot, len(g.Cells)),
		runs:     make([]run, 2*runs),
		owner:    make([]int32, len(g.Cells), facts),
		lastFact: fact(2*facts - 1),
		value:    make([]int8, 2*facts),
		cause:    make([]int32, 2*facts),
		trail:    make([]event, 1, 1+4*(len(g.Cells)-g.Known())),
		done:     1,
		nogoods:  newStore(2 * facts),
		agenda:   newAgenda(facts),
		guide: guide{
			network: belief.New(g),
			windows: windows,
			cells:   append([]line.Cell(nil), g.Cells...),
			filled:  make([]bool, len(g.Cells)),
			starts:  make([]int32, runs),
		},
	}
	for cell, value := range g.Cells {
		switch value {
		case line.Filled:
			s.know(fact(cell))
		case line.Empty:
			s.know(s.not(fact(cell)))
		case line.Unknown:
			s.unknown = append(s.unknown, int32(cell))
		}
	}
	next := int32(0)
	for i := range g.Lines {
		if i%64 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		next = s.addLine(next, &g.Lines[i], windows[i], i >= g.Height)
	}
	return s, nil
}

// addLine lists a line's runs from index first on, and returns the next free index.
func (s *solver) addLine(first int32, l *line.Line, windows []line.Window, column bool) int32 {
	end := first + 1 + int32(len(windows))
	s.addRun(first, l, 0, line.Window{Earliest: -1, Latest: -1})
	for j, w := range windows {
		s.addRun(first+1+int32(j), l, l.Clue[j], w)
	}
	s.addRun(end, l, 0, line.Window{Earliest: l.Length + 1, Latest: l.Length + 1})
	s.firstRun = append(s.firstRun, first+1)

	for view, j := range [2]int32{first + 1, s.mirror(end - 1)} {
		if column {
			view += 2
		}
		for p := range int32(l.Length) {
			for s.runs[j].latest+s.runs[j].length <= p {
				j++
			}
			s.spots[s.runs[j].cell+p*s.runs[j].stride][view] = spot{p, j}
		}
	}
	return end + 1
}

// addRun lists run j and its mirror image. Its facts reach from one that is
// known to hold to one that is known to fail.
func (s *solver) addRun(j int32, l *line.Line, length int, w line.Window) {
	earliest, latest, last := int32(w.Earliest), int32(w.Latest), int32(l.Length-length)
	weakest := fact(len(s.owner))
	strongest := weakest + latest - earliest + 1
	for range strongest - weakest + 1 {
		s.owner = append(s.owner, j)
	}
	s.know(weakest)
	s.know(s.not(strongest))
	s.runs[j] = run{
		start: earliest, earliest: earliest, latest: latest, zero: weakest - earliest,
		length: int32(length), last: last, cell: int32(l.First), stride: int32(l.Stride),
	}
	earliest, latest = last-latest, last-earliest
	s.runs[s.mirror(j)] = run{
		start: earliest, earliest: earliest, latest: latest, zero: s.not(strongest) - earliest,
		length: int32(length), last: last, cell: int32(l.First + (l.Length-1)*l.Stride), stride: -int32(l.Stride),
	}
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
