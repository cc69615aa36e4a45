package knight

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// The names in the answer. Squares are numbered from 0, up each column.
const (
	// moveName is 1 at 4*square+leap if the tour has that move, in either direction.
	moveName = "move"
	// firstName is 1 at the square where an open tour starts.
	firstName = "first"
)

func model(b *encode.Builder, in Instance) {
	if b.Complete() {
		b.Afford(completeFactor * size(in))
	}
	var moves []encode.Edge
	used := slices.Repeat([]sat.Lit{sat.False}, len(leaps)*in.area())
	for i := range used {
		if from, to, ok := in.move(i); ok {
			used[i] = b.Bool()
			moves = append(moves, encode.Edge{A: in.number(from), B: in.number(to), Used: used[i]})
		}
	}
	b.AnswerBools(moveName, used...)

	// Without the clue that closes it, a tour is an open one.
	closed := sat.False
	if in.Closed {
		b.Clue(closedWord, func() {
			b.Circuit(in.area(), moves)
			closed = b.Guard()
		})
	}
	first, last := endUnless(b, closed, in.area()), endUnless(b, closed, in.area())
	if !in.Closed {
		b.AnswerBools(firstName, first...)
	}
	if closed != sat.True {
		b.Rule("one path through every square", func() {
			b.When(-closed, func() { b.Path(moves, first, last) })
		})
	}
	if in.Start != nil {
		// A closed tour passes through any start.
		b.Clue("start at "+in.Start.String(), func() { b.Clause(closed, first[in.number(*in.Start)]) })
	}

	c := counting{b, in, moves, first, last, closed}
	b.Redundant("each move changes colour", c.byColour)
	if in.Width == 4 || in.Height == 4 {
		b.Redundant("no move joins two outer lines", c.byLine)
	}
	b.CountByClasses(c.byImages)
}

// endUnless returns, for each square, whether one end of the tour lies there.
func endUnless(b *encode.Builder, closed sat.Lit, squares int) []sat.Lit {
	if closed == sat.True {
		return slices.Repeat([]sat.Lit{sat.False}, squares)
	}
	end := b.Bools(squares)
	for _, l := range end {
		b.Implies(closed, -l)
	}
	return end
}

// read follows the moves from the first square for as long as they lead somewhere new.
func read(in Instance, values decode.Values) Tour {
	next, room := make([][]int, in.area()), make([][2]int, in.area())
	for square := range next {
		next[square] = room[square][:0]
	}
	for i, used := range values[moveName] {
		if used == 0 {
			continue
		}
		if from, to, ok := in.move(i); ok {
			a, b := in.number(from), in.number(to)
			next[a], next[b] = append(next[a], b), append(next[b], a)
		}
	}
	at := slices.Index(values[firstName], 1)
	if at < 0 || at >= in.area() {
		at = in.number(in.origin())
	}
	tour := make(Tour, 0, in.area())
	for visited := make([]bool, in.area()); ; {
		tour, visited[at] = append(tour, in.square(at)), true
		onward := slices.IndexFunc(next[at], func(n int) bool { return !visited[n] })
		if onward < 0 {
			return in.orient(tour)
		}
		at = next[at][onward]
	}
}

func fact(in Instance, name string, index, value int) string {
	switch {
	case value == 0:
		return ""
	case name == firstName:
		return fmt.Sprintf("start at %v", in.square(index))
	}
	from, to, _ := in.move(index)
	return fmt.Sprintf("a move between %v and %v", from, to)
}

// completeFactor is how much larger a large formula is with no lazy constraint.
const completeFactor = 15

func size(in Instance) int {
	const perSquare = 150
	return perSquare * in.area()
}
