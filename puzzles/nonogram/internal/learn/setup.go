package learn

import (
	"context"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/internal/cdcl"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/belief"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
	"github.com/cluesat/cluesat/sat"
)

// About how much memory a solver takes for each fact of the first half, and each cell.
const (
	factBytes = 36
	cellBytes = 240
)

// decay is the weight of one conflict against the next, in VSIDS.
const decay = 0.97

// newSolver prepares to search a settled grid, if there is room.
func newSolver(ctx context.Context, g *line.Grid) (*solver, error) {
	windows, cells := g.Windows(), len(g.Cells)*g.Colours
	facts, runs := cells, 0
	for _, ws := range windows {
		facts, runs = facts+4*g.Colours, runs+len(ws)+2*g.Colours
		for _, w := range ws {
			facts += w.Latest - w.Earliest + 2
		}
	}
	if bytes := facts*factBytes + cells*cellBytes; bytes > budget.Ceiling(bytes) {
		return nil, fmt.Errorf("%w: the search would take about %d MiB", sat.ErrMemory, bytes>>20)
	}
	s := &solver{
		squares:  int32(len(g.Cells)),
		cells:    int32(cells),
		unknown:  make([]int32, 0, g.Unknown),
		spots:    make([][4]spot, cells),
		runs:     make([]run, 2*runs),
		owner:    make([]int32, cells, facts),
		lastFact: fact(2*facts - 1),
		value:    make([]int8, 2*facts),
		cause:    make([]int32, 2*facts),
		trail:    make([]event, 1, 1+4*g.Unknown),
		done:     1,
		nogoods:  newStore(2 * facts),
		vsids:    cdcl.NewVSIDS(facts, decay),
		guide: guide{
			network: belief.New(g),
			windows: windows,
			open:    g.Open(),
			cells:   slices.Clone(g.Cells),
			picture: make([]uint8, len(g.Cells)),
			filled:  make([]bool, cells),
			starts:  make([]int32, runs),
		},
	}
	s.addCells(g)
	next := int32(0)
	for i := range g.Lines {
		if i%64 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		l, indices := &g.Lines[i], make([]int32, len(windows[i]))
		for colour := range uint8(g.Colours) {
			first := next
			next = s.addLayer(first, l, colour+1, windows[i], indices)
			s.addSpots(first, next-1, l.Length, i >= g.Height)
		}
		s.chain(l.Clue, indices)
		s.runsOf = append(s.runsOf, indices)
	}
	return s, nil
}

func (s *solver) addCells(g *line.Grid) {
	for square, value := range g.Cells {
		s.guide.picture[square] = value.Colour()
		for colour := uint8(1); int(colour) <= g.Colours; colour++ {
			switch cell := s.filled(square, colour); {
			case !value.Allows(colour):
				s.know(s.not(cell))
			case value.Known():
				s.know(cell)
			default:
				s.unknown = append(s.unknown, cell)
			}
		}
	}
}

// addLayer lists a line's runs of one colour from index j on, notes in indices
// where each went, and returns the next free index.
func (s *solver) addLayer(j int32, l *line.Line, colour uint8, windows []line.Window, indices []int32) int32 {
	s.addRun(j, l, colour, 0, line.Window{Earliest: -1, Latest: -1})
	for k, w := range windows {
		if l.Colour(k) == colour {
			j++
			indices[k] = j
			s.addRun(j, l, colour, l.Lengths[k], w)
		}
	}
	s.addRun(j+1, l, colour, 0, line.Window{Earliest: l.Length + 1, Latest: l.Length + 1})
	return j + 2
}

// addSpots places the cells of the line whose runs lie between first and last.
func (s *solver) addSpots(first, last int32, length int, column bool) {
	if first+1 == last {
		return // every cell is known to be empty in this layer
	}
	for view, j := range [2]int32{first + 1, s.mirror(last - 1)} {
		if column {
			view += 2
		}
		for p := range int32(length) {
			for s.runs[j].latest+s.runs[j].length <= p {
				j++
			}
			s.spots[s.runs[j].cell+p*s.runs[j].stride][view] = spot{p, j}
		}
	}
}

// chain makes each run of a clue push the next, from either end.
func (s *solver) chain(clue line.Clue, indices []int32) {
	for k := 1; k < len(indices); k++ {
		gap := int32(clue.Gap(k - 1))
		forward, backward := &s.runs[indices[k-1]], &s.runs[s.mirror(indices[k])]
		forward.next, forward.lead = indices[k], forward.length+gap
		backward.next, backward.lead = s.mirror(indices[k-1]), backward.length+gap
	}
}

// addRun lists run j and its mirror image. Its facts reach from one that is
// known to hold to one that is known to fail.
func (s *solver) addRun(j int32, l *line.Line, colour uint8, length int, w line.Window) {
	earliest, latest, last := int32(w.Earliest), int32(w.Latest), int32(l.Length-length)
	weakest := fact(len(s.owner))
	strongest := weakest + latest - earliest + 1
	for range strongest - weakest + 1 {
		s.owner = append(s.owner, j)
	}
	s.know(weakest)
	s.know(s.not(strongest))
	s.runs[j] = run{
		start: earliest, earliest: earliest, latest: latest, zero: weakest - earliest, next: j + 1,
		length: int32(length), last: last, cell: s.filled(l.First, colour), stride: int32(l.Stride),
	}
	earliest, latest, j = last-latest, last-earliest, s.mirror(j)
	s.runs[j] = run{
		start: earliest, earliest: earliest, latest: latest, zero: s.not(strongest) - earliest, next: j + 1,
		length: int32(length), last: last, cell: s.filled(l.First+(l.Length-1)*l.Stride, colour), stride: -int32(l.Stride),
	}
}
