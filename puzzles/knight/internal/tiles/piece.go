package tiles

import (
	"image"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/puzzles/knight/internal/leap"
)

// Numbers that are not squares of a piece.
const (
	outside  = -1
	anywhere = -2
)

// stepsPerSquare limits a search. One that goes astray early is better dropped.
const stepsPerSquare = 20

// A piece is the graph of a shape, with the paths through it found so far.
type piece struct {
	shape
	squares    []image.Point
	numbers    []int // of the tile's squares, up each column
	neighbours [][]int
	paths      map[[2]int][]image.Point
}

func newPiece(s shape) *piece {
	p := &piece{shape: s, paths: map[[2]int][]image.Point{}}
	for i := range s.size.X * s.size.Y {
		p.numbers = append(p.numbers, outside)
		if at := image.Pt(i/s.size.Y, i%s.size.Y); s.has(at) {
			p.numbers[i] = len(p.squares)
			p.squares = append(p.squares, at)
		}
	}
	for _, at := range p.squares {
		near := make([]int, 0, len(leap.All))
		for _, move := range leap.All {
			if n := p.number(at.Add(move)); n != outside {
				near = append(near, n)
			}
		}
		p.neighbours = append(p.neighbours, near)
	}
	return p
}

// number returns the index of a square in p.squares, or outside.
func (p *piece) number(at image.Point) int {
	if !at.In(image.Rectangle{Max: p.size}) {
		return outside
	}
	return p.numbers[at.X*p.size.Y+at.Y]
}

// path is search with a memory for what it has found. What it has not found is
// tried again, since the search may only have been unlucky.
func (p *piece) path(from, to int, random *rand.Rand) []image.Point {
	ends := [2]int{from, to}
	if p.paths[ends] == nil && from != to {
		p.paths[ends] = p.search(from, to, random)
	}
	return p.paths[ends]
}

// search looks briefly for a path through the whole piece.
func (p *piece) search(from, to int, random *rand.Rand) []image.Point {
	w := walk{
		piece:   p,
		visited: make([]bool, len(p.squares)),
		exits:   make([]int, len(p.squares)),
		steps:   stepsPerSquare * len(p.squares),
		random:  random,
	}
	for i, near := range p.neighbours {
		w.exits[i] = len(near)
	}
	if !w.visit(from, to) {
		return nil
	}
	return w.route
}

// A walk is a depth-first search in the order of Warnsdorff's rule: the square
// with the fewest exits first, and ties at random.
type walk struct {
	*piece
	route   []image.Point
	visited []bool
	exits   []int // unvisited neighbours
	steps   int   // left
	random  *rand.Rand
}

func (w *walk) visit(at, end int) bool {
	w.route = append(w.route, w.squares[at])
	if len(w.route) == len(w.squares) {
		return true
	}
	w.mark(at, true, -1)
	w.steps--
	choices := w.choices(at, make([]int, 0, len(leap.All)))
	for _, next := range choices {
		end, ok := w.endAfter(next, end, choices)
		if ok && w.steps > 0 && w.visit(next, end) {
			return true
		}
	}
	w.mark(at, false, +1)
	w.route = w.route[:len(w.route)-1]
	return false
}

func (w *walk) mark(at int, visited bool, change int) {
	w.visited[at] = visited
	for _, n := range w.neighbours[at] {
		w.exits[n] += change
	}
}

func (w *walk) choices(at int, choices []int) []int {
	for _, n := range w.neighbours[at] {
		if !w.visited[n] {
			choices = slices.Insert(choices, w.random.IntN(len(choices)+1), n)
		}
	}
	slices.SortStableFunc(choices, func(a, b int) int { return w.exits[a] - w.exits[b] })
	return choices
}

// endAfter returns where the path must end if it goes on to next, and whether
// it can. A square that is passed over with one exit left can only be the end.
func (w *walk) endAfter(next, end int, choices []int) (int, bool) {
	if next == end {
		return end, len(w.route)+1 == len(w.squares)
	}
	for _, passed := range choices {
		if passed == next || w.exits[passed] > 1 {
			continue
		}
		if w.exits[passed] == 0 || end != anywhere && end != passed {
			return end, false
		}
		end = passed
	}
	return end, true
}
