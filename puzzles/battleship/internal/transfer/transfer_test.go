package transfer

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packtest"
)

func TestAgreesWithBacktracking(t *testing.T) {
	for seed := range 100 {
		p := packtest.Random(seed)
		var o Options
		if seed%2 == 1 {
			o.Sieve = Sieve{[]int{0, 2, packing.Cell(1, 1)}, func(covered uint32) bool { return int(covered)%3 != seed%3 }}
		}
		placements := slices.DeleteFunc(packtest.All(p), func(ships []packing.Berth) bool { return !o.Sieve.Passes(ships) })
		var want [packing.Cells]int64
		for _, ships := range placements {
			for _, ship := range ships {
				for row, col := range ship.Hull() {
					want[packing.Cell(row, col)]++
				}
			}
		}
		count, err := Count(t.Context(), p, o)
		byCell, cellsErr := Cells(t.Context(), p, o)
		if err != nil || cellsErr != nil || count.Total.Int64() != int64(len(placements)) || byCell.Total.Cmp(count.Total) != 0 {
			t.Fatalf("seed %d: counts %v (%v) and %v (%v), want %d", seed, count.Total, err, byCell.Total, cellsErr, len(placements))
		}
		for cell, n := range byCell.Cells {
			if n.Int64() != want[cell] {
				t.Fatalf("seed %d: cell %d has %v, want %d", seed, cell, n, want[cell])
			}
		}
	}
}

func TestKnownCounts(t *testing.T) {
	for want, p := range map[int64]*packing.Problem{
		1:           packtest.Empty(3),
		894296:      packtest.Empty(6, 3, 2, 1),
		406664:      packtest.Empty(7, 4, 3, 2, 1),
		20774262284: packtest.Empty(8, 4, 3, 2, 1),
	} {
		if got, err := Count(t.Context(), p, Options{}); err != nil || got.Total.Int64() != want {
			t.Errorf("%v: got %v, %v, want %d", p.Fleet, got, err, want)
		}
	}
}

// With all but a lattice of cells shot, k single ships go anywhere on it.
func TestPastSixtyFourBits(t *testing.T) {
	var missed packing.Region
	for row := range missed {
		missed[row] = 0xaaaaaaaa | -uint32(row%2)
	}
	counts, err := Cells(t.Context(), packing.New(packing.Sea{Width: 26, Height: 26, Missed: missed, Margin: packing.Apart}, packtest.Fleet(80)), Options{})
	if err != nil {
		t.Fatal(err)
	}
	if want := new(big.Int).Binomial(169, 80); counts.Total.Cmp(want) != 0 {
		t.Errorf("total %v, want %v", counts.Total, want)
	}
	if got, want := counts.Cells[packing.Cell(12, 24)], new(big.Int).Binomial(168, 79); got.Cmp(want) != 0 {
		t.Errorf("cell %v, want %v", got, want)
	}
}

func TestTooLarge(t *testing.T) {
	for _, p := range []*packing.Problem{packtest.Empty(26, 9, 9, 9, 9), packtest.Empty(26, 25, 26, 21, 15, 7, 3)} {
		if _, err := Count(t.Context(), p, Options{}); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%v: got %v", p.Fleet, err)
		}
	}
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Count(ctx, packtest.Empty(10, 4, 3, 2, 1), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkClassicCount(b *testing.B) {
	for b.Loop() {
		if _, err := Count(b.Context(), packtest.Empty(10, 4, 3, 2, 1), Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkClassicCells(b *testing.B) {
	for b.Loop() {
		if _, err := Cells(b.Context(), packtest.Empty(10, 4, 3, 2, 1), Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
