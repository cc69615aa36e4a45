package grid

import (
	"context"
	"math/rand/v2"
	"slices"
)

// fewAnswers is the most answers that a sample may have.
const fewAnswers = 24

// sample returns a small random board for the conformance suite. It adds clues at
// random while there are too many answers or none, and takes back most of those
// that leave none.
func (g *Genre) sample(r *rand.Rand) string {
	const tries, steps = 40, 60
	hopeless := r.IntN(6) == 0
	for try := 0; ; try++ {
		b := g.randomBoard(r)
		for step, count := 0, b.countFew(); step < steps; step++ {
			if 0 < count && count <= fewAnswers && !hopeless && (step > 0 || g.Clues == nil) ||
				count == 0 && (hopeless || try >= tries) && b.Validate() == nil {
				return b.String()
			}
			c, ok := b.randomClue(r)
			if !ok || count == 0 && step > b.Width {
				break
			}
			b.Put(c)
			if after := b.countFew(); after == 0 && count > 0 && !hopeless {
				b.erase(c.At)
			} else {
				count = after
			}
		}
		if try > 2*tries {
			return g.help().Example
		}
	}
}

func (g *Genre) randomBoard(r *rand.Rand) *Board {
	if g.Sample != nil {
		return g.Sample(g, r)
	}
	width, height := 2+r.IntN(4), 2+r.IntN(3)
	if g.Square {
		width = height
	}
	b := g.NewBoard(width, height)
	for _, o := range g.Options {
		var values []int
		for values == nil || o.List && r.IntN(2) == 0 {
			values = append(values, min(o.Least+r.IntN(3), o.Most))
		}
		o.Set(b, values...)
	}
	if g.Rooms {
		b.GrowRooms(r, 1+r.IntN(1+width*height/3))
	}
	return b
}

// GrowRooms parts the board into up to so many random rooms.
func (b *Board) GrowRooms(r *rand.Rand, rooms int) { b.SetRooms(b.randomRooms(r, rooms)) }

// randomRooms grows up to so many rooms from random cells, and returns each cell's.
func (b *Board) randomRooms(r *rand.Rand, rooms int) []int {
	cells := b.Cells()
	labels := make([]int, len(cells))
	for room := range rooms {
		labels[r.IntN(len(cells))] = room + 1
	}
	for slices.Contains(labels, 0) {
		cell := cells[r.IntN(len(cells))]
		if next := cell.Step(Directions[r.IntN(4)]); b.Has(next) && labels[b.Ordinal(next)] == 0 {
			labels[b.Ordinal(next)] = labels[b.Ordinal(cell)]
		}
	}
	return labels
}

// randomClue returns a clue for a free place, if it finds one. Small numbers are the likeliest.
func (b *Board) randomClue(r *rand.Rand) (Clue, bool) {
	for range 100 * len(b.Genre.Clues) {
		k := b.Genre.Clues[r.IntN(len(b.Genre.Clues))]
		c := Clue{At: Place{r.IntN(2*b.Height+3) - 1, r.IntN(2*b.Width+3) - 1}}
		if signs := []rune(k.Signs); len(signs) > 0 {
			c.Sign = signs[r.IntN(len(signs))]
		}
		for k.Most > 0 && (c.Numbers == nil || len(c.Numbers) < k.Several && (k.Join != "" || r.IntN(3) == 0)) {
			n := min(k.Least+r.IntN(1+r.IntN(2*(b.Width+b.Height))), k.Most)
			if r.IntN(6) == 0 {
				n = Unknown
			}
			c.Numbers = append(c.Numbers, n)
		}
		if k.covers(b, c) && !b.Clued(c.At) {
			return c, true
		}
	}
	return Clue{}, false
}

// countFew counts the answers up to one more than a few. A board that is not valid has none.
func (b *Board) countFew() (count int) {
	if b.Validate() != nil {
		return 0
	}
	for _, err := range b.Start().solutions(context.Background(), b.Genre.rules()) {
		count++
		if err != nil || count > fewAnswers {
			break
		}
	}
	return count
}
