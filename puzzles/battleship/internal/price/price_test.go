package price

import (
	"math"
	"testing"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packtest"
)

func TestEveryPlacementSpendsExactlyTheSlack(t *testing.T) {
	for seed := range 30 {
		p := packtest.Random(seed)
		duals := []*Dual{ByArea(p), Tighten(packtest.Unlimited(t), p)}
		placements := packtest.All(p)
		for _, ships := range placements[:min(len(placements), 50)] {
			for _, b := range duals {
				if spent := spending(t, p, b, ships); spent != b.Slack {
					t.Fatalf("seed %d: %v spends %d of %d", seed, ships, spent, b.Slack)
				}
			}
		}
	}
}

func spending(t *testing.T, p *packing.Problem, b *Dual, ships []packing.Berth) (spent int64) {
	pay := func(cost int64) {
		if spent += cost; cost < 0 {
			t.Fatalf("a cost of %d", cost)
		}
	}
	var taken packing.Region
	for _, ship := range ships {
		taken.Add(ship)
		pay(b.ReducedCost(ship))
	}
	for _, cell := range p.OpenCells() {
		if !taken.Has(cell/packing.MaxSide, cell%packing.MaxSide) {
			pay(b.Cell(cell))
		}
	}
	return spent
}

func TestSettleRefutesOnlyTheImpossible(t *testing.T) {
	refuted := 0
	for seed := range 100 {
		p := packtest.Random(seed)
		if !Relax(p, new(Prices)).Settle(packtest.Unlimited(t), 100, 0.01) {
			if refuted++; len(packtest.All(p)) > 0 {
				t.Fatalf("seed %d: refuted a possible fleet", seed)
			}
		}
	}
	if refuted < 20 {
		t.Errorf("refuted only %d", refuted)
	}
}

func TestPricesSeeMoreThanArea(t *testing.T) {
	for _, p := range []*packing.Problem{packtest.Empty(26, 170), packtest.Empty(20, 21, 0, 19, 0, 14)} {
		if ByArea(p).Slack < 0 || Tighten(packtest.Unlimited(t), p).Slack >= 0 {
			t.Errorf("%v should fit by area and fail by price", p.Fleet)
		}
	}
}

func TestSharesAreAFractionalPacking(t *testing.T) {
	p := packtest.Planted(1, 10, 4)
	r := Relax(p, new(Prices))
	r.Settle(packtest.Unlimited(t), 1000, 0.01)
	var (
		ships [packing.MaxSide]float64
		loads [packing.Cells]float64
	)
	for b, share := range r.Shares() {
		ships[b.Length] += share
		for row := int(b.Row); row < b.Bottom(); row++ {
			for col := int(b.Col); col < b.Right(); col++ {
				if loads[packing.Cell(row, col)] += share; loads[packing.Cell(row, col)] > 1.01 {
					t.Fatalf("row %d, column %d is overfull", row, col)
				}
			}
		}
	}
	for length, want := range p.Fleet {
		if math.Abs(ships[length]-float64(want)) > 1e-9 {
			t.Errorf("%g ships of length %d, want %d", ships[length], length, want)
		}
	}
}

func TestDescentFindsTheBottomOfANarrowValley(t *testing.T) {
	d := newDescent([]float64{0, 0}, func(x, gradient []float64) float64 {
		across, along := x[0]-x[1]-1, x[0]+x[1]-5
		gradient[0], gradient[1] = 2000*across+2*along, -2000*across+2*along
		return 1000*across*across + along*along
	})
	for range 20 {
		d.step()
	}
	if math.Hypot(d.x[0]-3, d.x[1]-2) > 1e-4 {
		t.Errorf("stopped at %v, want [3 2]", d.x)
	}
}
