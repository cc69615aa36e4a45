package sweep

import (
	"testing"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packtest"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/price"
)

func TestByArea(t *testing.T) {
	packtest.Agree(t, func(p *packing.Problem) ([]packing.Berth, packing.Verdict) {
		return New(p, price.ByArea(p)).Run(packtest.Unlimited(t))
	})
}

func TestByTightPrices(t *testing.T) {
	packtest.Agree(t, func(p *packing.Problem) ([]packing.Berth, packing.Verdict) {
		return New(p, price.Tighten(packtest.Unlimited(t), p)).Run(packtest.Unlimited(t))
	})
}

func TestInInstalments(t *testing.T) {
	packtest.Agree(t, func(p *packing.Problem) (ships []packing.Berth, verdict packing.Verdict) {
		s := New(p, price.ByArea(p))
		for steps := 1; verdict == packing.Unknown; steps *= 2 {
			ships, verdict = s.Run(budget.New(t.Context(), steps))
		}
		return ships, verdict
	})
}
