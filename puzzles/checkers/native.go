package checkers

import (
	"context"
	"iter"
	"math/big"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/checkers/internal/sweep"
)

// native has a sweep say which sets of pieces are the largest that can be
// captured, and backtracks through the orders in which to take each.
func native(ctx context.Context, b Board, _ cluesat.Work) iter.Seq2[Capture, error] {
	return func(yield func(Capture, error) bool) {
		graphs, squares := graphsOf(b, nil)
		plans, err := sweep.Longest(ctx, graphs)
		if err != nil {
			yield(nil, err)
		}
		for _, plan := range plans {
			for route := range plan.Routes() {
				h := hunt{Board: b, yield: yield, path: Capture{squares[plan.Graph][route.Start]}}
				for node, q := range squares[plan.Graph] {
					h.mark(q, downLeft, route.Down[node]&sweep.Left != 0)
					h.mark(q, downRight, route.Down[node]&sweep.Right != 0)
				}
				if !h.extend() {
					return
				}
			}
		}
	}
}

// A hunt finds the captures that take just the marked pieces.
type hunt struct {
	Board
	prey  chart[bool] // marked and not yet taken
	left  int
	path  Capture
	yield func(Capture, error) bool
}

func (h *hunt) mark(q square, d direction, wanted bool) {
	if wanted {
		*h.prey.at(d.from(q, 1)) = true
		h.left++
	}
}

func (h *hunt) canJump(q square, d direction) bool {
	over := d.from(q, 1)
	return over.On(len(h.Board), len(h.Board)) && *h.prey.at(over)
}

// extend yields each way to finish the path, and reports whether more are wanted.
// By Fleury's rule it meets no dead end as long as all the prey stays in reach.
func (h *hunt) extend() bool {
	if h.left == 0 {
		return h.yield(slices.Clone(h.path), nil)
	}
	here, more := h.path[len(h.path)-1], true
	for d := direction(0); d < directions && more; d++ {
		if !h.canJump(here, d) {
			continue
		}
		*h.prey.at(d.from(here, 1)), h.left, h.path = false, h.left-1, append(h.path, d.from(here, 2))
		more = h.stranded(here) || h.extend()
		*h.prey.at(d.from(here, 1)), h.left, h.path = true, h.left+1, h.path[:len(h.path)-1]
	}
	return more
}

// stranded reports whether there is prey around q, and no way back to it.
func (h *hunt) stranded(q square) bool {
	for d := range directions {
		if h.canJump(q, d) {
			return !h.reaches(q, h.path[len(h.path)-1], new(chart[bool]))
		}
	}
	return false
}

func (h *hunt) reaches(from, to square, seen *chart[bool]) bool {
	*seen.at(from) = true
	for d := range directions {
		if next := d.from(from, 2); h.canJump(from, d) && !*seen.at(next) && (next == to || h.reaches(next, to, seen)) {
			return true
		}
	}
	return false
}

func total(ctx context.Context, b Board, w cluesat.Work) (*big.Int, error) {
	// A share's sum is that of a capture with no pivot set, plus a tag for each that is.
	parts, plain, tags := max(w.Share.Parts, 1), 0, map[square]int{}
	for i, q := range crossroads(b) {
		plain = w.Share.Step(plain, i, 0)
		tags[q] = (w.Share.Step(0, i, 1) - w.Share.Step(0, i, 0) + parts) % parts
	}
	graphs, _ := graphsOf(b, tags)
	plans, err := sweep.Longest(ctx, graphs)
	if err != nil {
		return nil, err
	}
	return w.Sum(ctx, len(plans), func(ctx context.Context, i int) (*big.Int, error) {
		return plans[i].Count(ctx, parts, func(sum int) bool { return w.Share.Owns((plain + sum) % parts) })
	})
}

// graphsOf returns a graph for each lattice, of the squares that its black pieces
// can get to, and the square of each node.
func graphsOf(b Board, tags map[square]int) (graphs [][]sweep.Node, squares [][]square) {
	var queue []square
	var queued chart[bool]
	for q, piece := range b.squares() {
		if piece == Black {
			queue, *queued.at(q) = append(queue, q), true
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for d := range directions {
			if to := d.from(queue[0], 2); b.leaps(queue[0], d) && !*queued.at(to) {
				queue, *queued.at(to) = append(queue, to), true
			}
		}
	}
	graphs, squares = make([][]sweep.Node, lattices), make([][]square, lattices)
	for q, piece := range b.squares() {
		if !*queued.at(q) {
			continue
		}
		node := sweep.Node{Column: q.Column / 2, Start: piece == Black, Tag: tags[q]}
		if b.leaps(q, downLeft) {
			node.Down |= sweep.Left
		}
		if b.leaps(q, downRight) {
			node.Down |= sweep.Right
		}
		i := lattice(q)
		graphs[i], squares[i] = append(graphs[i], node), append(squares[i], q)
	}
	return graphs, squares
}
