package cover

import (
	"math/rand/v2"
	"testing"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

func TestALongListForgetsClauses(t *testing.T) {
	const box, side, conflicts = 5, 25, 1600
	random, givens := rand.New(rand.NewPCG(1, 1)), make([]uint8, side*side)
	for _, cell := range random.Perm(len(givens))[:240] {
		row, column := cell/side, cell%side
		givens[cell] = uint8(1 + (box*row+row/box+column)%side)
	}
	s := newSolver(FromGrid(shape.Shape{BoxHeight: box, BoxWidth: box}, givens).Problem)
	err := s.list(t.Context(), func([]int32) bool { return s.conflicts < conflicts })
	if err != nil || s.conflicts < conflicts || len(s.learnt) > conflicts*3/4 {
		t.Errorf("%d clauses are kept after %d conflicts (%v)", len(s.learnt), s.conflicts, err)
	}
}
