package tiles

import (
	"image"
	"iter"
)

// cut yields the tiles of a board that is no higher than it is wide: first the
// one that holds start, and then each after one of its neighbours.
//
// The first tile is large enough to have a tour whenever the board has. It lies
// an even number of squares from the edges, so its corners have the board's
// corners' colour, and all other tiles have as many light squares as dark.
func cut(board, start image.Point) iter.Seq[image.Rectangle] {
	step, least := 6, 6
	if board.Y == 3 {
		step, least = 4, 10
	}
	return func(yield func(image.Rectangle) bool) {
		rows := strips(board.Y, start.Y, step, least)
		for _, x := range strips(board.X, start.X, step, least) {
			for _, y := range rows {
				if !yield(image.Rect(x.from, y.from, x.to, y.to)) {
					return
				}
			}
		}
	}
}

type strip struct{ from, to int }

// strips cuts a side into strips of the given step, outwards from one that
// holds start, is at least least wide if the side is, and takes the remainder.
func strips(length, start, step, least int) []strip {
	spare := max(length-least, 0) / step * step
	from := min(start/step*step, spare)
	first := strip{from, from + length - spare}
	all := []strip{first}
	for at := first.from; at > 0; at -= step {
		all = append(all, strip{at - step, at})
	}
	for at := first.to; at < length; at += step {
		all = append(all, strip{at, at + step})
	}
	return all
}

// A shape is a tile, or half of one, that the tour visits in one go.
type shape struct {
	size image.Point
	half int // 1 or 2, or 0 for the whole tile
}

// shapesOf returns the shapes that make up a tile after the first.
//
// On four rows, half of the squares are the light ones of the outer rows and
// the dark ones of the inner rows. A tour has to finish that half before it
// starts on the other, or the other way round, so it visits a tile twice.
func shapesOf(size image.Point) []shape {
	if size.Y == 4 {
		return []shape{{size, 1}, {size, 2}}
	}
	return []shape{{size, 0}}
}

func (s shape) has(p image.Point) bool {
	return s.half == 0 || s.half == halfOf(p)
}

func halfOf(p image.Point) int { return 1 + (p.X+p.Y/2)%2 }
