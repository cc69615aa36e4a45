package bands

import (
	"context"
	"math/bits"

	"github.com/cluesat/cluesat/internal/budget"
)

const laneCount = 16

// laneCells is a set of cells for each lane, laid out so that one vector holds
// the same band of all of them.
type laneCells [3][laneCount]uint32

func (l *laneCells) get(lane int) cells { return cells{l[0][lane], l[1][lane], l[2][lane]} }
func (l *laneCells) set(lane int, c cells) {
	l[0][lane], l[1][lane], l[2][lane] = c.top, c.middle, c.bottom
}

// lanes holds a board in each lane. The kernels know its layout.
type lanes struct {
	places [9]laneCells
	solved laneCells
	_      laneCells             // the cells with two candidates, which one kernel leaves for the other
	guess  laneCells             // the cell to guess on, if some cell has two candidates
	digits [laneCount]uint32     // its candidates
	_      [91][laneCount]uint32 // the kernels' scratch space
}

func (l *lanes) get(lane int, b *board) {
	lane &= laneCount - 1
	for digit := range b.places {
		b.places[digit] = l.places[digit].get(lane)
	}
	b.solved = l.solved.get(lane)
}

func (l *lanes) set(lane int, b *board) {
	lane &= laneCount - 1
	for digit := range b.places {
		l.places[digit].set(lane, b.places[digit])
	}
	l.solved.set(lane, b.solved)
}

// A kernel is the vector code for one instruction set.
type kernel struct {
	name string
	// sweep runs one round of propagation. It returns a bit for each lane that
	// has met no contradiction, for each in which nothing changed, and for each
	// with no unsolved cell.
	sweep func(*lanes) (alive, settled, full uint32)
	// chooseGuesses fills in guess and digits as board.guessAt would.
	chooseGuesses func(*lanes)
}

// A laneSearch runs a depth-first search in each lane. The kernel does the
// propagation; what is left are the events: a guess, a dead end, a solution.
type laneSearch struct {
	lanes // first, so that the allocator aligns it
	*tables
	Batch
	results []Result
	started int    // how many puzzles have been given a lane
	busy    uint32 // the lanes that hold a puzzle
	puzzle  [laneCount]int
	depth   [laneCount]int
	spent   [laneCount]int       // guesses on its puzzle
	gaveUp  []int                // the puzzles that ran out of patience
	untried [82][laneCount]board // the other branch of each open guess
	guesses int
}

func (s *laneSearch) run(ctx context.Context, k kernel) error {
	for lane := range laneCount {
		s.refill(lane)
	}
	meter := budget.Until(ctx)
	for s.busy != 0 {
		if !meter.Spend(1) {
			return ctx.Err()
		}
		alive, settled, full := k.sweep(&s.lanes)
		dead, finished, stuck := s.busy&^alive, s.busy&alive&settled&full, s.busy&alive&settled&^full
		if stuck != 0 {
			k.chooseGuesses(&s.lanes)
		}
		for ; stuck != 0; stuck &= stuck - 1 {
			s.branch(bits.TrailingZeros32(stuck))
		}
		for ; finished != 0; finished &= finished - 1 {
			s.record(bits.TrailingZeros32(finished))
		}
		for ; dead != 0; dead &= dead - 1 {
			s.backtrack(bits.TrailingZeros32(dead))
		}
	}
	return nil
}

// refill gives the lane the next puzzle, if there is one.
func (s *laneSearch) refill(lane int) {
	if s.started == len(s.Puzzles) {
		s.busy &^= 1 << lane
		return
	}
	var b board
	s.load(s.tables, s.started, &b)
	s.set(lane, &b)
	s.results[s.started].Count = 0
	s.puzzle[lane], s.depth[lane], s.spent[lane] = s.started, 0, 0
	s.busy |= 1 << lane
	s.started++
}

func (s *laneSearch) backtrack(lane int) {
	if s.depth[lane] == 0 {
		s.refill(lane)
		return
	}
	s.depth[lane]--
	s.set(lane, &s.untried[s.depth[lane]][lane])
}

func (s *laneSearch) record(lane int) {
	result := &s.results[s.puzzle[lane]]
	if result.Count == 0 {
		var b board
		s.get(lane, &b)
		b.write(&result.First)
	}
	result.Count++
	if result.Count == s.Limit {
		s.depth[lane] = 0
	}
	s.backtrack(lane)
}

// branch gives a cell its lowest candidate, and saves the board in which it has
// any other.
func (s *laneSearch) branch(lane int) {
	s.guesses++
	s.spent[lane]++
	if s.spent[lane] == patience && s.results[s.puzzle[lane]].Count == 0 {
		s.gaveUp = append(s.gaveUp, s.puzzle[lane])
		s.refill(lane)
		return
	}
	other := &s.untried[s.depth[lane]][lane]
	s.depth[lane]++
	s.get(lane, other)
	cell, digits := s.guess.get(lane), s.digits[lane]
	if digits == 0 {
		cell = s.cell[other.guessAt(s.tables, cells{})]
		digits = other.digitsAt(cell)
	}
	lowest, rest := bits.TrailingZeros32(digits), digits&(digits-1)

	s.solved.set(lane, other.solved.or(cell))
	other.places[lowest] = other.places[lowest].without(cell)
	if rest&(rest-1) == 0 {
		other.solved = other.solved.or(cell)
	}
	for ; rest != 0; rest &= rest - 1 {
		digit := bits.TrailingZeros32(rest)
		s.places[digit].set(lane, other.places[digit].without(cell))
	}
}
