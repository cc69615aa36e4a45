package masks

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
)

// A search branches where it has failed most (dom/wdeg, after Boussemart and
// others), and restarts to put those cells first.
type search struct {
	*network
	houses [][]int
	meter  *budget.Meter
	random *rand.Rand
	wanted []uint64 // the digits to try first in each cell
	saved  []uint64 // the state at each open branch

	// patience is how many more failures there may be before a restart. It is
	// negative once a restart would list a solution again.
	patience int
}

func (p *Problem) newSearch(ctx context.Context) *search {
	n := p.compile()
	return &search{network: n, houses: p.houses, meter: budget.New(ctx, p.Budget), random: p.Random, wanted: slices.Clone(n.state[:n.cells])}
}

// Solve calls found with each solution, until found returns false. It uses the problem up.
func (p *Problem) Solve(ctx context.Context, found func([]uint8) bool) error {
	s := p.newSearch(ctx)
	if s.settle() {
		s.run(found)
	}
	return s.meter.Err()
}

// Witnesses is Solve for just so many solutions as have, between them, each digit
// that any solution has in each cell.
func (p *Problem) Witnesses(ctx context.Context, found func([]uint8) bool) error {
	s, more := p.newSearch(ctx), true
	for alive := s.settle(); alive && more && s.meter.Err() == nil; {
		cell, digit := s.nextWanted()
		if cell < 0 {
			break
		}
		depth := s.save()
		s.narrow(cell, digit)
		if s.settle() {
			s.run(func(solution []uint8) bool {
				for i, seen := range s.state[:s.cells] {
					s.wanted[i] &^= seen
				}
				more = found(solution)
				return false
			})
		}
		s.restore(depth)
		if s.wanted[cell]&digit != 0 {
			s.narrow(cell, ^digit)
			alive = s.settle()
		}
	}
	return s.meter.Err()
}

// nextWanted returns a candidate that no solution has had yet, in the cell that has failed most.
func (s *search) nextWanted() (best int, digit uint64) {
	best = -1
	for cell, wanted := range s.wanted {
		wanted &= s.state[cell]
		if wanted != 0 && (best < 0 || s.weights[cell] > s.weights[best]) {
			best, digit = cell, wanted&-wanted
		}
	}
	return best, digit
}

// run lists the solutions of a settled state.
func (s *search) run(found func([]uint8) bool) {
	const firstPatience = 200
	for patience := firstPatience; ; patience *= 2 {
		s.patience = patience
		if s.explore(found) || s.patience != 0 || s.meter.Err() != nil {
			return
		}
	}
}

// explore reports whether it got through all the solutions of a settled state. If
// not, the state has lost only candidates that are done with.
func (s *search) explore(found func([]uint8) bool) (finished bool) {
	for s.patience != 0 && s.meter.Spend(s.cells) {
		cell, digit := s.choose()
		if cell < 0 {
			s.patience = -1
			return found(s.solution())
		}
		depth := s.save()
		s.narrow(cell, digit)
		finished = !s.survives(cell) || s.explore(found)
		s.restore(depth)
		if !finished {
			return false
		}
		s.narrow(cell, ^digit)
		if !s.survives(cell) {
			return true
		}
	}
	return false
}

// survives settles a branch on a cell, and reports whether it is still open.
func (s *search) survives(cell int) bool {
	if s.settle() {
		return true
	}
	s.blame(1, cell)
	s.decay()
	if s.patience > 0 {
		s.patience--
	}
	return false
}

func (s *search) save() (depth int) {
	s.saved = append(s.saved, s.state...)
	return len(s.saved) - len(s.state)
}

func (s *search) restore(depth int) {
	copy(s.state, s.saved[depth:])
	s.saved = s.saved[:depth]
}

func (s *search) solution() []uint8 {
	grid := make([]uint8, s.cells)
	for cell := range grid {
		grid[cell] = uint8(bits.Len64(s.state[cell]))
	}
	return grid
}
