package line

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
)

// completable is the textbook recursion: can the cells be completed to fit the clue?
func completable(clue Clue, cells []Cell) bool {
	failed := map[[2]int]bool{}
	var from func(run, at int) bool
	from = func(run, at int) bool {
		if at >= len(cells) {
			return run == len(clue.Lengths)
		}
		if failed[[2]int{run, at}] {
			return false
		}
		if run < len(clue.Lengths) {
			end, gap := at+clue.Lengths[run], clue.Gap(run)
			forbids := func(c Cell) bool { return !c.Allows(clue.Colour(run)) }
			if end <= len(cells) && !slices.ContainsFunc(cells[at:end], forbids) &&
				(end == len(cells) || gap == 0 || cells[end].Allows(0)) && from(run+1, end+gap) {
				return true
			}
		}
		failed[[2]int{run, at}] = true
		return cells[at].Allows(0) && from(run, at+1)
	}
	return from(0, 0)
}

// randomLine returns a clue and some cells, which now and then contradict it.
func randomLine(r *rand.Rand, length, colours int) (Clue, []Cell) {
	row, cells := make([]uint8, length), slices.Repeat([]Cell{Any(colours)}, length)
	density, shown := r.Float64(), r.Float64()
	for i := range row {
		if r.Float64() < density {
			row[i] = uint8(1 + r.IntN(colours))
		}
		if r.Float64() < shown {
			cells[i] &= Only(row[i]) | Cell(r.Uint64()&r.Uint64())
		}
	}
	cells[r.IntN(length)] = 1 + Cell(r.Uint64N(uint64(Any(colours))))
	rows, _ := Clues(length, row)
	return rows[0], cells
}

func TestSolveLeavesExactlyThePossibleColours(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, length := range []int{1, 2, 9, 31, 63, 64, 65, 130, 300} {
		for trial := range 4 + 2000/(length+5) {
			colours := []int{1, 2, 5, 32}[trial%4]
			clue, cells := randomLine(r, length, colours)
			got := slices.Clone(cells)
			ok := clue.Solve(got, colours)
			if ok != completable(clue, cells) {
				t.Fatalf("clue %v, cells %v: completable = %v", clue, cells, ok)
			}
			for tries := 0; ok && tries < 20; tries++ {
				i, colour := r.IntN(length), uint8(r.IntN(colours+1))
				tried := slices.Clone(cells)
				tried[i] &= Only(colour)
				if got[i].Allows(colour) != completable(clue, tried) {
					t.Fatalf("clue %v, cells %v: cell %d came out as %v", clue, cells, i, got[i])
				}
			}
		}
	}
}

func TestWindows(t *testing.T) {
	// One row of 140 cells, in which the columns rule out cell 1 and demand cell 100.
	g := NewGrid([]Clue{{Lengths: []int{2, 70, 1}}}, make([]Clue, 140))
	g.Lines = g.Lines[:1]
	g.Cells[1], g.Cells[100] = Empty, Only(1)
	want := []Window{{2, 65}, {5, 68}, {100, 139}}
	if got := g.Windows()[0]; !slices.Equal(got, want) {
		t.Errorf("windows = %v, want %v", got, want)
	}
}

func TestSettleAndSuppose(t *testing.T) {
	black := Only(1)
	g := NewGrid(Clues(2, []uint8{1, 0, 0, 1}))
	if !g.Settle(t.Context()) || g.Unknown != 4 {
		t.Fatalf("an ambiguous puzzle settled to %v", g.Cells)
	}
	g.Suppose(func() {
		g.Set(0, black)
		g.Set(1, black)
		if g.Settle(t.Context()) {
			t.Error("two filled cells fit the clue 1")
		}
	})
	g.Set(0, Empty)
	if want := []Cell{Empty, black, black, Empty}; !g.Settle(t.Context()) || !slices.Equal(g.Cells, want) {
		t.Errorf("cells = %v, want %v", g.Cells, want)
	}
}

func TestSettleStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if g := NewGrid(Clues(1, []uint8{1})); g.Settle(ctx) {
		t.Error("Settle went on after its context ended")
	}
}
