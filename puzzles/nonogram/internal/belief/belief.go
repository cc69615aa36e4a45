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
	"math"
	"math/rand/v2"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

const (
	// doubt keeps every message this far from 0 and 1, so that no guess hardens into a fact.
	doubt = 1e-4
	// inertia is the share of a message that an update keeps, which damps oscillation.
	inertia = 0.25
	// settled is how much news a line must have heard, summed over its cells, to speak again.
	settled = 0.3
)

// A Network holds the messages between the lines of one grid.
type Network struct {
	lines         []line.Line
	rows, colours int
	beliefs       []belief  // by cell and then by colour, from the background
	runs          [][]run   // by line
	starts        [][]int   // the median start of each run of each line
	news          []float64 // by line: how much the messages to it have changed since it spoke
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
		beliefs: make([]belief, len(g.Cells)*(g.Colours+1)),
		starts:  make([][]int, len(g.Lines)),
		news:    make([]float64, len(g.Lines)),
		noise:   rand.New(rand.NewPCG(1, 1)),
		scale:   newScale(max(g.Width, g.Height), g.Colours),
	}
	n.reset(func() float64 { return 1 })
	for i := range g.Lines {
		n.runs = append(n.runs, n.scale.runsOf(g.Lines[i].Clue))
		n.starts[i] = make([]int, len(g.Lines[i].Lengths))
	}
	return n
}

func (n *Network) reset(tilt func() float64) {
	even := 1 / float64(n.colours+1)
	for i := range n.beliefs {
		n.beliefs[i] = belief{[2]float64{even, even}, 1}
		if i%(n.colours+1) > 0 {
			n.beliefs[i].tilt = tilt()
		}
	}
}

func (n *Network) about(cell int) []belief { return n.beliefs[cell*(n.colours+1):][:n.colours+1] }

// Probability returns how likely an unknown cell is to have a colour, from 1.
func (n *Network) Probability(cell int, colour uint8) float64 {
	beliefs, total := n.about(cell), 0.0
	for i := range beliefs {
		total += beliefs[i].weight()
	}
	return beliefs[colour].weight() / total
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
// ends. After the first round, only the lines with news do (residual belief
// propagation). The windows must be as tight as pushing the runs to each end makes them.
func (n *Network) Refine(ctx context.Context, cells []line.Cell, windows [][]line.Window, rounds int) {
	for round := range rounds {
		for i := range n.lines {
			if i%64 == 0 && ctx.Err() != nil {
				return
			}
			if round == 0 || n.news[i] > settled {
				n.news[i] = 0
				n.update(i, cells, windows[i])
			}
		}
	}
}

// update revises what one line says of its unknown cells.
func (n *Network) update(index int, cells []line.Cell, windows []line.Window) {
	l, s, own := &n.lines[index], &n.scale, 0
	if index >= n.rows {
		own = 1
	}
	if len(windows) == 0 || !n.listen(l, cells, 1-own) || !s.weigh(l.Length, n.runs[index], windows, n.starts[index]) {
		return
	}
	cover, places, layerSize := s.cover, s.places[:len(s.cover)], s.layerSize
	crossing := n.news[(1-own)*n.rows:]
	fresh := (1 - inertia) * (1 - float64(float64(n.colours+1)*doubt))
	for _, i := range s.unknown {
		// Leave out what the crossing line said, or it would hear its own echo.
		total := 1.0
		for at := i; at < len(cover); at += layerSize {
			unheard := float64(cover[at] * places[at].inverse)
			total, cover[at] = total+(unheard-cover[at]), unheard
		}
		beliefs, share, rest := n.about(l.First+i*l.Stride), fresh/total, 1.0
		for colour, at := 1, i; colour < len(beliefs); colour, at = colour+1, at+layerSize {
			message := &beliefs[colour].from[own]
			*message = float64(inertia**message) + (1-inertia)*doubt + float64(cover[at]*share)
			rest -= *message
		}
		change := math.Abs(rest - beliefs[0].from[own])
		beliefs[0].from[own] = rest
		crossing[i] += change
	}
}

// listen tells the scale what is known along a line, and what the crossing lines
// say of it. It reports whether any cell is unknown.
func (n *Network) listen(l *line.Line, cells []line.Cell, crossing int) bool {
	s, beliefs, each, stride := &n.scale, n.beliefs, n.colours+1, l.Stride
	unknown := s.unknown[:0]
	for colour := 1; colour < each; colour++ {
		places, only, room := s.places[(colour-1)*s.layerSize:][:l.Length+1], line.Only(uint8(colour)), 0
		places[l.Length] = place{odds: 1, inverse: 1, open: 1}
		for i, cell := l.Length-1, l.First+(l.Length-1)*stride; i >= 0; i, cell = i-1, cell-stride {
			value, odds, inverse := cells[cell], 1.0, 1.0
			room++
			if value&only == 0 {
				room = 0
			} else if value != only {
				b := &beliefs[cell*each+colour]
				filled, empty := b.from[crossing]*b.tilt, beliefs[cell*each].from[crossing]
				odds, inverse = filled/empty, empty/filled
				if isItsFirstColour := value&(only-1) <= line.Empty; isItsFirstColour {
					unknown = append(unknown, i)
				}
			}
			places[i] = place{odds, inverse, float64(int(value & line.Empty)), room}
		}
	}
	s.unknown = unknown
	return len(unknown) > 0
}
