package dive

import (
	"testing"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packtest"
)

func TestAgreesWithBacktracking(t *testing.T) {
	packtest.Agree(t, func(p *packing.Problem) ([]packing.Berth, packing.Verdict) {
		return New(p).Run(packtest.Unlimited(t))
	})
}

func TestFindsTightPlacements(t *testing.T) {
	for _, p := range []*packing.Problem{
		packtest.Planted(1, 16, 5),
		packtest.Planted(2, 20, 9),
		// Noise alone never talks a dive out of its first choices here.
		packtest.Empty(19, 0, 0, 1, 0, 0, 1, 0, 1, 1, 2, 0, 1, 0, 2, 0, 0, 2, 1, 1),
	} {
		ships, verdict := New(p).Run(budget.New(t.Context(), 50_000_000))
		if verdict != packing.Possible {
			t.Fatalf("%v: verdict %v", p.Fleet, verdict)
		}
		packtest.Check(t, p, ships)
	}
}

func TestResumesAfterRunningOut(t *testing.T) {
	p := packtest.Planted(3, 14, 3)
	s := New(p)
	if _, verdict := s.Run(budget.New(t.Context(), 400_000)); verdict != packing.Unknown {
		t.Fatalf("verdict %v after too few steps", verdict)
	}
	ships, _ := s.Run(packtest.Unlimited(t))
	packtest.Check(t, p, ships)
}
