package learn

import (
	"context"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/belief"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// A guide holds what guesses aim at: the advice of belief propagation, or the
// last solution, since the next one is usually close to it.
type guide struct {
	filled  []bool  // by cell
	starts  []int32 // by run of the first half
	picture []uint8 // the last solution
	open    []int   // the squares that line solving left open

	network *belief.Network
	cells   []line.Cell // the solver's state, as the network takes it
	windows [][]line.Window
}

// consult refines the beliefs in the light of all that is known now, and puts
// the cells that are most likely to be filled on top of the heap. It aims at
// filling every open cell, since in a sparse picture an empty cell says little.
func (s *solver) consult(ctx context.Context, rounds int) {
	g := &s.guide
	for _, square := range g.open {
		g.cells[square] = s.coloursOf(square)
	}
	for i, windows := range g.windows {
		for k := range windows {
			j := s.runsOf[i][k]
			windows[k] = line.Window{Earliest: int(s.runs[j].start), Latest: int(s.latestStart(j))}
		}
	}
	g.network.Refine(ctx, g.cells, g.windows, rounds)

	for i, runs := range s.runsOf {
		for k, start := range g.network.Starts(i) {
			g.starts[runs[k]] = int32(start)
		}
	}
	s.vsids.Reset()
	for _, cell := range s.unknown {
		s.vsids.Admit(cell, g.network.Probability(int(cell%s.squares), uint8(1+cell/s.squares)))
		g.filled[cell] = s.value[cell] != fails
		if s.value[cell] == open {
			s.vsids.Restore(cell)
		}
	}
}

// coloursOf returns what a square may still be.
func (s *solver) coloursOf(square int) line.Cell {
	colours, colour := line.Empty, line.Only(1)
	for cell := fact(square); cell < s.cells; cell, colour = cell+s.squares, colour<<1 {
		switch s.value[cell] {
		case holds:
			return colour
		case open:
			colours |= colour
		}
	}
	return colours
}

// aimAtSolution makes the guide favour the current solution.
func (s *solver) aimAtSolution() {
	g := &s.guide
	for _, cell := range s.unknown {
		g.filled[cell] = s.value[cell] == holds
	}
	for _, square := range g.open {
		g.picture[square] = s.coloursOf(square).Colour()
	}
	for j := range g.starts {
		g.starts[j] = s.runs[j].start
	}
}

// aimsAt reports whether the guide favours a fact of the first half.
func (s *solver) aimsAt(f fact) bool {
	if f < s.cells {
		return s.guide.filled[f]
	}
	j := s.owner[f]
	return f <= s.runs[j].zero+s.guide.starts[j]
}

// nextDecision returns the most urgent open fact, or its negation if the guide
// favours that. It reports false when every cell is known.
func (s *solver) nextDecision() (fact, bool) {
	for {
		f, ok := s.vsids.Pop()
		if !ok {
			return 0, false
		}
		if s.value[f] != open {
			continue
		}
		if s.aimsAt(f) {
			return f, true
		}
		return s.not(f), true
	}
}
