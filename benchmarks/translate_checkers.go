package benchmarks

import (
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/checkers"
)

// A jumpGraph has the squares that a black piece might reach, numbered from 1,
// and joins two where a white piece lies between.
type jumpGraph struct {
	squares []puzzlekit.Square
	black   []int   // 1 for each square with a black piece
	ends    [][]int // of each jump
}

// x is 1 for each jump that is made, and ends with the start. The models leave
// the order of the jumps open, which makes them far stronger, but unable to count.
func translateCheckers(b checkers.Board) translation[checkers.Capture] {
	g := jumpGraphOf(b)
	return translation[checkers.Capture]{
		data{"squares": len(g.squares), "jumps": len(g.ends), "black": g.black, "ends": g.ends},
		len(g.ends) + 1,
		func(x []int) checkers.Capture {
			start := x[len(g.ends)]
			if start < 1 || start > len(g.squares) {
				return nil
			}
			capture := g.trail(start, each(x, isOne))
			slices.Reverse(capture)
			return capture
		},
	}
}

func jumpGraphOf(b checkers.Board) jumpGraph {
	g := jumpGraph{black: []int{}, ends: [][]int{}}
	holds := func(q puzzlekit.Square, piece byte) bool {
		return q.On(len(b), len(b)) && b[len(b)-1-q.Row][q.Column] == piece
	}
	for i := range len(b) * len(b) {
		if q := (puzzlekit.Square{Column: i % len(b), Row: i / len(b)}); holds(q, checkers.Black) {
			g.squares, g.black = append(g.squares, q), append(g.black, 1)
		}
	}
	for i := 0; i < len(g.squares); i++ {
		for _, step := range [][2]int{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			over := puzzlekit.Square{Column: g.squares[i].Column + step[0], Row: g.squares[i].Row + step[1]}
			to := puzzlekit.Square{Column: over.Column + step[0], Row: over.Row + step[1]}
			if !holds(over, checkers.White) {
				continue
			}
			if holds(to, checkers.Empty) && !slices.Contains(g.squares, to) {
				g.squares, g.black = append(g.squares, to), append(g.black, 0)
			}
			if j := slices.Index(g.squares, to); j > i {
				g.ends = append(g.ends, []int{i + 1, j + 1})
			}
		}
	}
	return g
}

// trail uses up the jumps that are left from a square, by Hierholzer's method, and
// returns the squares in reverse.
func (g jumpGraph) trail(square int, left []bool) (reversed checkers.Capture) {
	for jump, ends := range g.ends {
		if left[jump] && slices.Contains(ends, square) {
			left[jump] = false
			reversed = append(reversed, g.trail(ends[0]+ends[1]-square, left)...)
		}
	}
	return append(reversed, g.squares[square-1])
}
