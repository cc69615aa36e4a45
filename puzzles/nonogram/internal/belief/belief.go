// Package belief estimates how likely each cell of a nonogram is to be filled,
// by belief propagation: each line weighs all its arrangements by what the
// crossing lines say of its cells, and answers with its own estimate for each cell.
//
// The estimates only order a search, so an error in them costs time and never
// an answer. Products are wrapped in float64 where a compiler could fuse them
// with a sum, so that every machine rounds alike and finds solutions in one order.
package belief

import (
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

const (
	// doubt keeps every message this far from 0 and 1, so that no guess hardens into a fact.
	doubt = 1e-4
	// inertia is the share of a message that an update keeps, which damps oscillation.
	inertia = 0.25
)

// A Network holds the messages between the lines of one grid.
type Network struct {
	lines   []line.Line
	rows    int
	beliefs []belief
	starts  [][]int // the median start of each run of each line
	noise   *rand.Rand
	scale   scale
}

// A belief is what is thought of one cell.
type belief struct {
	from [2]float64 // the probability that it is filled, by its row and by its column
	tilt float64    // a factor on its odds
}

// New returns a network with no opinion about the cells of g.
func New(g *line.Grid) *Network {
	n := &Network{
		lines:   g.Lines,
		rows:    g.Height,
		beliefs: make([]belief, len(g.Cells)),
		starts:  make([][]int, len(g.Lines)),
		noise:   rand.New(rand.NewPCG(1, 1)),
		scale:   newScale(max(g.Width, g.Height)),
	}
	for i := range n.beliefs {
		n.beliefs[i] = belief{[2]float64{0.5, 0.5}, 1}
	}
	for i := range g.Lines {
		n.starts[i] = make([]int, len(g.Lines[i].Clue))
	}
	return n
}

// Probability returns how likely an unknown cell is to be filled.
func (n *Network) Probability(cell int) float64 {
	b := &n.beliefs[cell]
	filled, empty := float64(b.from[0]*b.from[1]*b.tilt), float64((1-b.from[0])*(1-b.from[1]))
	return filled / (filled + empty)
}

// Starts returns a likely start for each run of a line.
func (n *Network) Starts(line int) []int { return n.starts[line] }

// Shake forgets all messages and tilts each cell slightly one way, so that the
// next rounds can settle on another picture. The tilts are the same in every run.
func (n *Network) Shake() {
	for i := range n.beliefs {
		up, down := 1000+n.noise.IntN(1000), 1000+n.noise.IntN(1000)
		n.beliefs[i] = belief{[2]float64{0.5, 0.5}, float64(up) / float64(down)}
	}
}

// Refine lets every row and then every column speak, rounds times or until ctx
// ends. The windows must be as tight as pushing the runs to each end makes them.
func (n *Network) Refine(ctx context.Context, cells []line.Cell, windows [][]line.Window, rounds int) {
	for range rounds {
		for i := range n.lines {
			if i%64 == 0 && ctx.Err() != nil {
				return
			}
			n.update(i, cells, windows[i])
		}
	}
}

// update revises what one line says of its unknown cells.
func (n *Network) update(index int, cells []line.Cell, windows []line.Window) {
	l, s, own := &n.lines[index], &n.scale, 0
	if index >= n.rows {
		own = 1
	}
	places, unknown, room := s.places[:l.Length+1], s.unknown[:0], 0
	places[l.Length] = place{odds: 1, inverse: 1, open: 1}
	for i := l.Length - 1; i >= 0; i-- {
		room++
		odds, inverse, open := 1.0, 1.0, 1.0
		switch cell := l.First + i*l.Stride; cells[cell] {
		case line.Unknown:
			b := &n.beliefs[cell]
			filled, empty := b.from[1-own]*b.tilt, 1-b.from[1-own]
			odds, inverse = filled/empty, empty/filled
			unknown = append(unknown, i)
		case line.Filled:
			open = 0
		case line.Empty:
			room = 0
		}
		places[i] = place{odds, inverse, open, room}
	}
	if len(unknown) == 0 || len(windows) == 0 || !s.weigh(l, windows, n.starts[index]) {
		return
	}
	for _, i := range unknown {
		// Leave out what the crossing line said, or it would hear its own echo.
		filled, empty := float64(s.cover[i]*places[i].inverse), 1-s.cover[i]
		news := doubt + float64(filled/(filled+empty)*(1-2*doubt))
		message := &n.beliefs[l.First+i*l.Stride].from[own]
		*message = float64(inertia**message) + float64((1-inertia)*news)
	}
}
