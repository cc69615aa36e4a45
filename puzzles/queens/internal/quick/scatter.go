package quick

import (
	"context"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
)

const (
	// dealTries is how many rows a queen is offered before she takes an attacked one.
	dealTries = 64
	// patience is how many exchanges in a row may fail to help.
	patience = 2000
)

// Scatter returns a random placement of k queens, where k is at most each side
// of the board, in about linear time. It returns nil if ctx ends or the search
// gets stuck, which is rare from a few dozen queens on.
//
// It follows Sosič and Gu's conflict minimisation: the queens get distinct
// columns and rows, dealt greedily, and the few that still share a diagonal
// exchange rows with others.
func Scatter(ctx context.Context, board image.Point, k int, random *rand.Rand) []image.Point {
	s := scatterer{
		queens:  make([]image.Point, k),
		rising:  make([]int32, board.X+board.Y),
		falling: make([]int32, board.X+board.Y),
		height:  board.Y,
		random:  random,
	}
	columns, rows := subset(board.X, k, random), subset(board.Y, k, random)
	for i := range s.queens {
		s.queens[i] = image.Pt(columns[i], rows[i])
	}
	for _, i := range s.deal(ctx) {
		if !s.rescue(i) {
			return nil
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return s.queens
}

// subset returns k random numbers below n, in order, by Floyd's method.
func subset(n, k int, random *rand.Rand) []int {
	chosen, taken := make([]int, 0, k), make([]bool, n)
	for top := n - k; top < n; top++ {
		pick := top
		if k < n {
			pick = random.IntN(top + 1)
		}
		if taken[pick] {
			pick = top
		}
		chosen, taken[pick] = append(chosen, pick), true
	}
	slices.Sort(chosen)
	return chosen
}

type scatterer struct {
	queens          []image.Point
	rising, falling []int32 // queens on each diagonal
	height          int
	random          *rand.Rand
}

// load returns the number of queens on the two diagonals through p.
func (s *scatterer) load(p image.Point) int32 {
	return s.rising[p.X-p.Y+s.height] + s.falling[p.X+p.Y]
}

func (s *scatterer) mark(p image.Point, change int32) {
	s.rising[p.X-p.Y+s.height] += change
	s.falling[p.X+p.Y] += change
}

// deal gives each queen one of the rows still left, and returns those who had
// to take an attacked square.
func (s *scatterer) deal(ctx context.Context) (attacked []int) {
	meter := budget.Until(ctx)
	for i := range s.queens {
		if !meter.Spend(1) {
			return nil
		}
		q := &s.queens[i]
		for range dealTries {
			other := &s.queens[i+s.random.IntN(len(s.queens)-i)]
			q.Y, other.Y = other.Y, q.Y
			if s.load(*q) == 0 {
				break
			}
		}
		if s.load(*q) > 0 {
			attacked = append(attacked, i)
		}
		s.mark(*q, 1)
	}
	return attacked
}

// rescue makes queen i safe by an exchange of rows that leaves her partner
// safe too, so that no new clash ever arises.
func (s *scatterer) rescue(i int) bool {
	const alone = 2 // a safe queen counts once on each of her diagonals
	for range patience {
		if s.load(s.queens[i]) == alone {
			return true
		}
		j := s.random.IntN(len(s.queens))
		if j == i {
			continue
		}
		s.exchange(i, j)
		if s.load(s.queens[i]) != alone || s.load(s.queens[j]) != alone {
			s.exchange(i, j)
		}
	}
	return false
}

func (s *scatterer) exchange(i, j int) {
	a, b := &s.queens[i], &s.queens[j]
	s.mark(*a, -1)
	s.mark(*b, -1)
	a.Y, b.Y = b.Y, a.Y
	s.mark(*a, 1)
	s.mark(*b, 1)
}
