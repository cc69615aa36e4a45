// Package lp approximates linear programs whose variables lie from 0 to 1, by the
// primal-dual hybrid gradient method with Halpern's iteration and restarts (PDHG;
// Lu and Yang 2024). A step is two passes over the rows and needs no factorisation,
// so the work can be dealt out in small turns. Nothing here is exact: a caller must
// make its own proof from the multipliers.
package lp

import (
	"math"
)

// An Entry is a coefficient of a row.
type Entry struct {
	Variable int32
	Weight   float64
}

// A Row requires that its sum lie from Least to Most, which may be infinite.
type Row struct {
	Entries     []Entry
	Least, Most float64
}

// A Solver minimises a cost within some rows.
type Solver struct {
	// X has the latest value of each variable, and Y the multiplier of each row,
	// which is positive if it presses against Least.
	X, Y []float64

	cost []float64
	rows []Row

	primal, dual side
	balance      float64 // of the dual steps against the primal
	steps, epoch int     // since the last restart, and until the next
	reduced      []float64
}

// A side is the primal or the dual half of the iteration.
type side struct{ now, anchor, stride []float64 }

func newSide(n int) side { return side{make([]float64, n), make([]float64, n), make([]float64, n)} }

// New returns a solver. No row may be empty.
func New(cost []float64, rows []Row) *Solver {
	const firstEpoch = 20
	s := &Solver{
		X: make([]float64, len(cost)), Y: make([]float64, len(rows)), cost: cost, rows: rows,
		primal: newSide(len(cost)), dual: newSide(len(rows)), epoch: firstEpoch, balance: 1,
	}
	// The strides are Pock and Chambolle's, for rows scaled to a largest entry of 1.
	columns := make([]float64, len(cost))
	for i, row := range rows {
		largest, total := 0.0, 0.0
		for _, e := range row.Entries {
			largest, total = max(largest, math.Abs(e.Weight)), total+math.Abs(e.Weight)
		}
		for _, e := range row.Entries {
			columns[e.Variable] += math.Abs(e.Weight) / largest
		}
		s.dual.stride[i] = 1 / (largest * total)
	}
	for j, total := range columns {
		s.primal.stride[j] = 1 / max(total, 1)
		s.balance += math.Abs(cost[j]) * s.primal.stride[j] / float64(len(cost))
	}
	return s
}

// Step makes one iteration, and reports whether that ended an epoch, when X and Y
// are at their best.
func (s *Solver) Step() (restarted bool) {
	reflected := s.reducedCosts(s.dual.now)
	for j, x := range s.primal.now {
		s.X[j] = clamp(x-reflected[j]*s.primal.stride[j]/s.balance, 0, 1)
		reflected[j] = 2*s.X[j] - x
	}
	for i, row := range s.rows {
		sum := row.sum(reflected)
		stride, y := s.dual.stride[i]*s.balance, s.dual.now[i]
		s.Y[i] = clamp(0, y+stride*(row.Least-sum), y+stride*(row.Most-sum))
	}
	s.steps++
	if s.steps == s.epoch {
		s.restart()
		return true
	}
	pull := 1 / float64(s.steps+1)
	s.primal.reflect(s.X, pull)
	s.dual.reflect(s.Y, pull)
	return false
}

// reflect moves past the point that a step gave, and then part of the way back to the anchor.
func (s side) reflect(through []float64, pull float64) {
	for i, now := range s.now {
		s.now[i] = (1-pull)*(2*through[i]-now) + pull*s.anchor[i]
	}
}

// restart also shifts the balance towards the side that has had further to go.
func (s *Solver) restart() {
	const still = 1e-9
	if primal, dual := s.primal.moveTo(s.X), s.dual.moveTo(s.Y); primal > still && dual > still {
		s.balance = math.Sqrt(s.balance * dual / primal)
	}
	s.steps, s.epoch = 0, s.epoch+s.epoch/4
}

// moveTo sets a new anchor, and returns its distance from the last.
func (s side) moveTo(anchor []float64) (distance float64) {
	for i, to := range anchor {
		distance += (to - s.anchor[i]) * (to - s.anchor[i]) / s.stride[i]
	}
	copy(s.anchor, anchor)
	copy(s.now, anchor)
	return math.Sqrt(distance)
}

// reducedCosts returns the costs less the rows times their multipliers, in scratch space.
func (s *Solver) reducedCosts(y []float64) []float64 {
	s.reduced = append(s.reduced[:0], s.cost...)
	for i, row := range s.rows {
		if y := y[i]; y != 0 {
			for _, e := range row.Entries {
				s.reduced[e.Variable] -= y * e.Weight
			}
		}
	}
	return s.reduced
}

// Bounds returns the bound on the cost that Y gives, and an estimate of the highest
// that any multipliers will: the cost of X, with a price on the rows that it breaks.
func (s *Solver) Bounds() (reached, within float64) {
	for j, reduced := range s.reducedCosts(s.Y) {
		reached, within = reached+min(reduced, 0), within+s.cost[j]*s.X[j]
	}
	for i, row := range s.rows {
		sum, y := row.sum(s.X), s.Y[i]
		switch {
		case y > 0:
			reached += y * row.Least
		case y < 0:
			reached += y * row.Most
		}
		within += 2 * math.Abs(y*(sum-clamp(sum, row.Least, row.Most)))
	}
	return reached, within
}

func (r Row) sum(x []float64) (sum float64) {
	for _, e := range r.Entries {
		sum += e.Weight * x[e.Variable]
	}
	return sum
}

// clamp is several times as fast as min and max, which look out for NaN.
func clamp(x, least, most float64) float64 {
	switch {
	case x < least:
		return least
	case x > most:
		return most
	}
	return x
}
