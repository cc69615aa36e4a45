package grade

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/bands"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/setter"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

func classic() *Geometry {
	var boxes []House
	for i, cells := range shape.Classic().Houses()[18:] {
		boxes = append(boxes, House{Name: fmt.Sprint("box ", i+1), Cells: cells, IsBox: true})
	}
	return NewGeometry(9, boxes)
}

func TestLevels(t *testing.T) {
	for line, want := range map[string]play.Level{
		"700000640009800100000096500940007010080020003000004090070400800000600004200000000": play.Easy,
		"000500007009080000006001000000065010300100000000007028042000609050290100030700000": play.Medium,
		"200470000000001009109005000900000000000007024040000005000010080760200100530000600": play.Hard,
		"000010087003002500100000200010040003002000004860001050000800000000090410028006300": play.Expert,
	} {
		var puzzle [81]uint8
		for cell, symbol := range []byte(line) {
			puzzle[cell] = symbol - '0'
		}
		if got := classic().Of(puzzle[:]); got != want {
			t.Errorf("%s is level %d, want %d", line, got, want)
		}
	}
}

// Each technique must find something in some puzzle, and never erase a right digit.
func TestTechniquesAreSound(t *testing.T) {
	techniques := map[string]func(*marks){
		"locked candidates": func(m *marks) { m.lockedCandidates(0) },
		"XY-wing":           func(m *marks) { m.xyWing(0) },
		"pairs":             func(m *marks) { m.subsets(2) },
		"quads":             func(m *marks) { m.subsets(4) },
		"X-wing":            func(m *marks) { m.fish(2) },
		"jellyfish":         func(m *marks) { m.fish(4) },
	}
	g := classic()
	randoms := make([]*rand.Rand, 200)
	for i := range randoms {
		randoms[i] = rand.New(rand.NewPCG(uint64(i), 0))
	}
	puzzles, err := setter.Puzzles(t.Context(), shape.Classic(), false, randoms)
	if err != nil {
		t.Fatal(err)
	}
	useful := map[string]bool{}
	for _, puzzle := range puzzles {
		var solution bands.Grid
		_ = bands.Solve(t.Context(), (*bands.Grid)(puzzle), func(g *bands.Grid) bool { solution = *g; return false })
		stuck := g.pencil(puzzle)
		for stuck.advance(play.Easy) <= play.Easy {
			continue
		}
		for name, technique := range techniques {
			m := *stuck
			m.digits = slices.Clone(m.digits)
			technique(&m)
			useful[name] = useful[name] || len(m.moves) > 0
			for cell, digits := range m.digits {
				if stuck.digits[cell] != 0 && digits>>(solution[cell]-1)&1 == 0 {
					t.Errorf("%s erases the answer of cell %d in %v", name, cell, puzzle)
				}
			}
		}
	}
	for name := range techniques {
		if !useful[name] {
			t.Errorf("%s never applies", name)
		}
	}
}
