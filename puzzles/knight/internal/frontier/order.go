package frontier

import (
	"cmp"
	"context"
	"image"
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/puzzles/knight/internal/leap"
)

func neighbours(board, p image.Point) (near []image.Point) {
	for _, move := range leap.All {
		if q := p.Add(move); q.In(image.Rectangle{Max: board}) {
			near = append(near, q)
		}
	}
	return near
}

// sweep returns the squares line by line, across the board's shorter side.
func sweep(board image.Point) (order []image.Point) {
	for i := range board.X * board.Y {
		if board.X >= board.Y {
			order = append(order, image.Pt(i/board.Y, i%board.Y))
		} else {
			order = append(order, image.Pt(i%board.X, i/board.X))
		}
	}
	return order
}

const (
	// reach is how far along the sweep an order may run ahead of the first square that it skipped.
	reach = 64
	// The beam's width times the number of squares is at most maxEffort, and at
	// most one for every statesPerEffort states that the sweep is guessed to have.
	maxEffort       = 40_000
	statesPerEffort = 10_000
	// closedSaving is about how many times fewer states there are without ends to place.
	closedSaving = 4
)

// A region is a set of squares, numbered along the sweep: all before skipped,
// and those that are a set bit's distance after it.
type region struct {
	skipped int
	ahead   uint64
}

func (r region) has(square int) bool {
	return square < r.skipped || r.ahead>>(square-r.skipped)&1 == 1
}

func (r region) with(square int) region {
	r.ahead |= 1 << (square - r.skipped)
	run := bits.TrailingZeros64(^r.ahead)
	return region{r.skipped + run, r.ahead >> run}
}

// A beginning is the first squares of an order, linked from the last one back.
type beginning struct {
	square   int
	before   *beginning
	finished region
	states   float64 // a guess at the states after the last square
	cost     float64 // and at all the states so far
}

// A graph lists each square's neighbours, numbered along the sweep.
type graph [][]int

// narrowOrder returns an order to finish the squares in that begins with the
// opening and keeps the states few, and a guess at how many they are at most.
// The knight's graph is not laid out like the board, so a beam search finds
// orders with far fewer states than the sweep has.
func narrowOrder(ctx context.Context, t Tours) (order []image.Point, peak float64) {
	squares := sweep(t.Board)
	g := newGraph(t.Board, squares)
	opening := &beginning{states: 1}
	if t.Closed {
		opening.states /= closedSaving
	}
	for _, p := range t.Opening {
		opening = g.extend(opening, slices.Index(squares, p))
	}
	best := opening
	for best.finished.skipped < len(squares) {
		best = g.extend(best, best.finished.skipped)
	}
	width := max(int(min(best.cost/statesPerEffort, maxEffort))/len(squares), 1)
	beam := []*beginning{opening}
	for beam[0].finished.skipped < len(squares) && ctx.Err() == nil {
		beam = g.advance(beam, width)
	}
	if beam[0].cost < best.cost && ctx.Err() == nil {
		best = beam[0]
	}
	for b := best; b.before != nil; b = b.before {
		order, peak = append(order, squares[b.square]), max(peak, b.states)
	}
	slices.Reverse(order)
	return order, peak
}

func newGraph(board image.Point, squares []image.Point) graph {
	numbers := make(map[image.Point]int, len(squares))
	for i, p := range squares {
		numbers[p] = i
	}
	g := make(graph, len(squares))
	for i, p := range squares {
		for _, q := range neighbours(board, p) {
			g[i] = append(g[i], numbers[q])
		}
	}
	return g
}

// advance returns the most promising beginnings that are one square longer.
// Both lists are in order of cost, so the first way to a region is the cheapest.
func (g graph) advance(beam []*beginning, width int) (longer []*beginning) {
	seen := map[region]bool{}
	for _, b := range beam {
		for square := b.finished.skipped; square < min(b.finished.skipped+reach, len(g)); square++ {
			if r := b.finished.with(square); !b.finished.has(square) && !seen[r] {
				seen[r] = true
				longer = append(longer, g.extend(b, square))
			}
		}
	}
	slices.SortFunc(longer, func(a, b *beginning) int { return cmp.Compare(a.states, b.states) })
	longer = longer[:min(len(longer), width)]
	slices.SortFunc(longer, func(a, b *beginning) int { return cmp.Compare(a.cost, b.cost) })
	return longer
}

func (g graph) extend(b *beginning, square int) *beginning {
	finished := b.finished.with(square)
	states := b.states / g.variety(square, b.finished)
	for _, n := range g[square] {
		if !finished.has(n) {
			states *= g.variety(n, finished) / g.variety(n, b.finished)
		}
	}
	return &beginning{square, b, finished, states, b.cost + states}
}

// variety guesses by what factor an unfinished square multiplies the states.
// With few neighbours on one side of the frontier, it has few options.
func (g graph) variety(square int, finished region) float64 {
	behind := 0
	for _, n := range g[square] {
		if finished.has(n) {
			behind++
		}
	}
	if behind == 0 {
		return 1
	}
	return [...]float64{1.5, 2.3, 3.3, 3.8}[min(behind, len(g[square])-behind, 3)]
}
