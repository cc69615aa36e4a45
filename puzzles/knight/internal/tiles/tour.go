// Package tiles builds a knight's tour of any rectangle in linear time.
//
// The board is cut into small tiles. A search finds a tour of the tile that
// holds the start. Then the tour grows outwards: it gives up one move, a to b,
// beside the next tile, and goes from a through all of that tile to b instead.
// Tiles come in a few shapes, so the paths through them are found only once.
//
// Squares are counted from 0.
package tiles

import (
	"context"
	"image"
	"math/rand/v2"

	"github.com/cluesat/cluesat/puzzles/knight/internal/leap"
)

// Tour returns a random tour from start, or nil if there is none or ctx ends.
func Tour(ctx context.Context, board, start image.Point, closed bool, random *rand.Rand) []image.Point {
	if !Starts(board, start) || closed && !Closes(board) {
		return nil
	}
	if board.X < board.Y {
		tour := Tour(ctx, transposed(board), transposed(start), closed, random)
		for i, p := range tour {
			tour[i] = transposed(p)
		}
		return tour
	}
	b := builder{
		board:  image.Rectangle{Max: board},
		next:   make([]int32, board.X*board.Y),
		pieces: map[shape]*piece{},
		random: random,
	}
	// A try fails when the first tile's search runs out of steps, or when its
	// tour ends in just the corner that the next tile needs.
	for ctx.Err() == nil {
		if b.build(ctx, start, closed) {
			return b.follow(start)
		}
	}
	return nil
}

// Values of builder.next that are not squares.
const (
	unvisited = -1
	nowhere   = -2 // after the end of an open tour
)

type builder struct {
	board  image.Rectangle // no higher than it is wide
	next   []int32         // the square after each square
	pieces map[shape]*piece
	random *rand.Rand
}

// index numbers the squares up each column.
func (b *builder) index(p image.Point) int32 { return int32(p.X*b.board.Max.Y + p.Y) }

func (b *builder) square(index int32) image.Point {
	height := uint32(b.board.Max.Y)
	return image.Pt(int(uint32(index)/height), int(uint32(index)%height))
}

func (b *builder) piece(s shape) *piece {
	if b.pieces[s] == nil {
		b.pieces[s] = newPiece(s)
	}
	return b.pieces[s]
}

func (b *builder) build(ctx context.Context, start image.Point, closed bool) bool {
	for i := range b.next {
		b.next[i] = unvisited
	}
	for tile := range cut(b.board.Max, start) {
		if start.In(tile) {
			if !b.begin(tile, start, closed) {
				return false
			}
			continue
		}
		for _, s := range shapesOf(tile.Size()) {
			if ctx.Err() != nil || !b.splice(tile.Min, b.piece(s)) {
				return false
			}
		}
	}
	return true
}

// begin makes a tour of the first tile.
func (b *builder) begin(tile image.Rectangle, start image.Point, closed bool) bool {
	p := b.piece(shape{size: tile.Size()})
	from, to, after := p.number(start.Sub(tile.Min)), anywhere, int32(nowhere)
	if closed {
		// Every closed tour has the move between these two.
		from, to, after = p.number(image.Pt(0, 0)), p.number(image.Pt(1, 2)), b.index(tile.Min)
	}
	path := p.search(from, to, b.random)
	b.link(tile.Min, path, after)
	return path != nil
}

// link chains the squares of a path through the tile at origin, and leads on
// from its end to after.
func (b *builder) link(origin image.Point, path []image.Point, after int32) {
	for i := len(path) - 1; i >= 0; i-- {
		at := b.index(origin.Add(path[i]))
		b.next[at], after = after, at
	}
}

// splice takes the piece at origin into the tour, in place of a random move nearby.
func (b *builder) splice(origin image.Point, p *piece) bool {
	doors := len(p.squares) * len(leap.All)
	first := b.random.IntN(doors)
	for door := first; door < first+doors; door++ {
		entry := door / len(leap.All) % len(p.squares)
		before := origin.Add(p.squares[entry]).Add(leap.All[door%len(leap.All)])
		if !before.In(b.board) || b.next[b.index(before)] < 0 {
			continue
		}
		after := b.next[b.index(before)]
		for _, move := range leap.All {
			exit := p.number(b.square(after).Add(move).Sub(origin))
			if exit == outside {
				continue
			}
			if path := p.path(entry, exit, b.random); path != nil {
				b.link(origin, path, after)
				b.next[b.index(before)] = b.index(origin.Add(path[0]))
				return true
			}
		}
	}
	return false
}

func (b *builder) follow(start image.Point) []image.Point {
	tour := make([]image.Point, len(b.next))
	at := b.index(start)
	for i := range tour {
		tour[i], at = b.square(at), b.next[at]
	}
	return tour
}
