package crowd

import (
	"context"
	"testing"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packtest"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/price"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/transfer"
)

// Boards of 8×8 are past backtracking but can still be counted.
func TestAgreesWithCounting(t *testing.T) {
	for seed := range 16 {
		p := packtest.Planted(seed, 8, 4)
		if seed%2 == 0 && p.Fleet[3] > 0 && p.Fleet[1] > 1 {
			p.Fleet[1]--
			p.Fleet[3]++
		}
		count, err := transfer.Count(t.Context(), p, transfer.Options{})
		if err != nil {
			t.Fatal(err)
		}
		ships, verdict := Decide(packtest.Unlimited(t), p)
		if count.Total.Sign() > 0 {
			packtest.Check(t, p, ships)
		} else if verdict != packing.Impossible {
			t.Errorf("seed %d: verdict %v with no placement", seed, verdict)
		}
	}
}

func TestRefutesAFleetThatFitsOnlyInFractions(t *testing.T) {
	missed := packing.Region{0x4, 0, 0x120, 0, 0x100, 0, 0x180, 0x1, 0x4, 0x280}
	p := packing.New(packing.Sea{Width: 10, Height: 10, Missed: missed, Margin: packing.Apart}, packtest.Fleet(0, 0, 0, 4, 2, 3))
	if price.Tighten(packtest.Unlimited(t), p).Slack < 0 {
		t.Fatal("prices alone refute the fleet")
	}
	if _, verdict := Decide(budget.New(t.Context(), 20_000_000), p); verdict != packing.Impossible {
		t.Errorf("verdict %v", verdict)
	}
}

func TestCancelledIsUnknown(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, verdict := Decide(budget.Until(ctx), packtest.Planted(1, 26, 6)); verdict != packing.Unknown {
		t.Errorf("verdict %v", verdict)
	}
}
