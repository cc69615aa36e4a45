// Package belief estimates how likely each cell of a nonogram is to have each colour,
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
	lines         []line.Line
	rows, colours int
	beliefs       []belief     // a layer of cells for each colour from 1
	empty         [][2]float64 // the probability that a cell is empty, by its row and by its column
	starts        [][]int      // the median start of each run of each line
	noise         *rand.Rand
	scale         scale
}

// A belief is what is thought of one colour in one cell.
type belief struct {
	from [2]float64 // its probability, by the row and by the column
	tilt float64    // a factor on its odds
}

func (b *belief) weight() float64 { return float64(b.from[0] * b.from[1] * b.tilt) }

// New returns a network with no opinion about the cells of g.
func New(g *line.Grid) *Network {
	n := &Network{
		lines:   g.Lines,
		rows:    g.Height,
		colours: g.Colours,
		beliefs: make([]belief, len(g.Cells)*g.Colours),
		empty:   make([][2]float64, len(g.Cells)),
		starts:  make([][]int, len(g.Lines)),
		noise:   rand.New(rand.NewPCG(1, 1)),
		scale:   newScale(max(g.Width, g.Height), g.Colours),
	}
	n.reset(func() float64 { return 1 })
	for i := range g.Lines {
		n.starts[i] = make([]int, len(g.Lines[i].Lengths))
	}
	return n
}

func (n *Network) reset(tilt func() float64) {
	even := 1 / float64(n.colours+1)
	for i := range n.beliefs {
		n.beliefs[i] = belief{[2]float64{even, even}, tilt()}
	}
	for i := range n.empty {
		n.empty[i] = [2]float64{even, even}
	}
}

func (n *Network) about(cell, layer int) *belief { return &n.beliefs[layer*len(n.empty)+cell] }

// Probability returns how likely an unknown cell is to have a colour, from 1.
func (n *Network) Probability(cell int, colour uint8) float64 {
	total := float64(n.empty[cell][0] * n.empty[cell][1])
	for layer := range n.colours {
		total += n.about(cell, layer).weight()
	}
	return n.about(cell, int(colour)-1).weight() / total
}

// Starts returns a likely start for each run of a line.
func (n *Network) Starts(line int) []int { return n.starts[line] }

// Shake forgets all messages and tilts each cell slightly one way, so that the
// next rounds can settle on another picture. The tilts are the same in every run.
func (n *Network) Shake() {
	n.reset(func() float64 {
		up, down := 1000+n.noise.IntN(1000), 1000+n.noise.IntN(1000)
		return float64(up) / float64(down)
	})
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
	unknown := s.unknown[:0]
	for i := range l.Length {
		if !cells[l.First+i*l.Stride].Known() {
			unknown = append(unknown, i)
		}
	}
	if len(unknown) == 0 || len(windows) == 0 {
		return
	}
	for layer := range s.layers {
		n.listen(l, cells, layer, 1-own)
	}
	if !s.weigh(l, windows, n.starts[index]) {
		return
	}
	certainty := 1 - float64(float64(n.colours+1)*doubt)
	for _, i := range unknown {
		// Leave out what the crossing line said, or it would hear its own echo.
		filled, empty := 0.0, 1.0
		for k := range s.layers {
			cover := &s.layers[k].cover[i]
			empty -= *cover
			*cover = float64(*cover * s.layers[k].places[i].inverse)
			filled += *cover
		}
		cell, rest := l.First+i*l.Stride, 1.0
		for k := range s.layers {
			news := doubt + float64(s.layers[k].cover[i]/(filled+empty)*certainty)
			message := &n.about(cell, k).from[own]
			*message = float64(inertia**message) + float64((1-inertia)*news)
			rest -= *message
		}
		n.empty[cell][own] = rest
	}
}

// listen tells the scale what is known of one colour along a line, and what the
// crossing lines say of it.
func (n *Network) listen(l *line.Line, cells []line.Cell, layer, crossing int) {
	places, colour, room := n.scale.layers[layer].places[:l.Length+1], line.Only(uint8(layer+1)), 0
	places[l.Length] = place{odds: 1, inverse: 1, open: 1}
	for i := l.Length - 1; i >= 0; i-- {
		cell := l.First + i*l.Stride
		value, odds, inverse := cells[cell], 1.0, 1.0
		if room++; value&colour == 0 {
			room = 0
		} else if value != colour {
			b := n.about(cell, layer)
			filled, empty := b.from[crossing]*b.tilt, n.empty[cell][crossing]
			odds, inverse = filled/empty, empty/filled
		}
		places[i] = place{odds, inverse, float64(int(value & line.Empty)), room}
	}
}
