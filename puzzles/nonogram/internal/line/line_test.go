package line

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
)

// completable is the textbook recursion: can the cells be completed to fit the clue?
func completable(clue []int, cells []Cell) bool {
	failed := map[[2]int]bool{}
	var from func(run, at int) bool
	from = func(run, at int) bool {
		if at >= len(cells) {
			return run == len(clue)
		}
		if failed[[2]int{run, at}] {
			return false
		}
		if run < len(clue) {
			end := at + clue[run]
			if end <= len(cells) && !slices.Contains(cells[at:end], Empty) &&
				(end == len(cells) || cells[end] != Filled) && from(run+1, end+1) {
				return true
			}
		}
		failed[[2]int{run, at}] = true
		return cells[at] != Filled && from(run, at+1)
	}
	return from(0, 0)
}

// randomLine returns a clue and some cells, which now and then contradict it.
func randomLine(r *rand.Rand, length int) ([]int, []Cell) {
	filled, cells := make([]bool, length), make([]Cell, length)
	density, shown := r.Float64(), r.Float64()
	for i := range filled {
		filled[i] = r.Float64() < density
		if r.Float64() < shown {
			cells[i] = map[bool]Cell{true: Filled, false: Empty}[filled[i]]
		}
	}
	cells[r.IntN(length)] = Cell(r.IntN(3))
	rows, _ := Clues(length, filled)
	return rows[0], cells
}

func TestSolveFindsExactlyTheForcedCells(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var scratch trace
	for _, length := range []int{1, 2, 9, 63, 64, 65, 130, 520} {
		for range 4 + 2000/(length+5) {
			clue, cells := randomLine(r, length)
			a, got := newAutomaton(clue), slices.Clone(cells)
			ok := a.solve(got, &scratch)
			if ok != completable(clue, cells) {
				t.Fatalf("clue %v, cells %v: completable = %v", clue, cells, ok)
			}
			for _, i := range r.Perm(length)[:min(length, 20)] {
				if !ok || cells[i] != Unknown {
					continue
				}
				for _, value := range []Cell{Filled, Empty} {
					cells[i] = value
					if possible := got[i] == Unknown || got[i] == value; possible != completable(clue, cells) {
						t.Fatalf("clue %v, cells %v: cell %d came out as %v", clue, cells, i, got[i])
					}
				}
				cells[i] = Unknown
			}
		}
	}
}

func TestWindows(t *testing.T) {
	// One row of 140 cells, in which the columns rule out cell 1 and demand cell 100.
	g := NewGrid([][]int{{2, 70, 1}}, make([][]int, 140))
	g.Lines = g.Lines[:1]
	g.Cells[1], g.Cells[100] = Empty, Filled
	want := []Window{{2, 65}, {5, 68}, {100, 139}}
	if got := g.Windows()[0]; !slices.Equal(got, want) {
		t.Errorf("windows = %v, want %v", got, want)
	}
}

func TestSettleAndUndo(t *testing.T) {
	ones := [][]int{{1}, {1}}
	g := NewGrid(ones, ones)
	if !g.Settle(t.Context()) || g.Known() != 0 {
		t.Fatalf("an ambiguous puzzle settled to %v", g.Cells)
	}
	g.Set(0, Filled)
	g.Set(1, Filled)
	if g.Settle(t.Context()) {
		t.Error("two filled cells fit the clue 1")
	}
	g.Undo(0)
	g.Set(0, Empty)
	if want := []Cell{Empty, Filled, Filled, Empty}; !g.Settle(t.Context()) || !slices.Equal(g.Cells, want) {
		t.Errorf("cells = %v, want %v", g.Cells, want)
	}
}

func TestSettleStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if g := NewGrid([][]int{{1}}, [][]int{{1}}); g.Settle(ctx) {
		t.Error("Settle went on after its context ended")
	}
}
