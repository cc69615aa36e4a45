package nonogram

import (
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
)

// filledName is the answer in an exported file: for each cell, row by row, the
// colour that it is filled with, or 0.
const filledName = "filled"

// model gives each run an integer for where it starts. With a variable for each
// "starts at or before", no clause of a clue has more than three literals.
func model(b *encode.Builder, c Clues) {
	cells := make([]encode.Int, c.cells())
	for i := range cells {
		if c.coloured() {
			cells[i] = b.OneOf(0, b.Bools(len(c.Palette)))
		} else {
			cells[i] = encode.Bit(b.Bool())
		}
	}
	b.Answer(filledName, cells...)

	b.Prefer(encode.Order)
	for i, l := range c.all() {
		b.Clue(c.heading(i), func() { postClue(b, l, c.colours(), cells) })
	}

	// A SAT solver cannot find this for itself: it is a pigeonhole argument.
	b.Redundant("the rows and the columns count the same filled cells", func() {
		inRows, inColumns := c.totals()
		for colour := range inRows {
			b.Equal(encode.Const(inRows[colour]), encode.Const(inColumns[colour]))
		}
	}, encode.AllClues)
	guessLikeliestFirst(b, c, cells)
}

// postClue requires that a line's cells spell its clue: the runs lie in order,
// and a cell has a colour exactly if it is in a run of that colour.
func postClue(b *encode.Builder, l clue, colours int, cells []encode.Int) {
	// paint says of each cell from begin up to, but not including, end whether it has a colour.
	paint := func(begin, end encode.Int, colour int, has bool) {
		for i := begin.Min(); i < min(end.Max(), l.length); i++ {
			cell := cells[l.cell(i)].Is(colour)
			if !has {
				cell = -cell
			}
			b.Clause(-begin.AtMost(i), end.AtMost(i), cell)
		}
	}

	ends := make([]encode.Int, colours+1) // of the latest run of each colour
	end, slack := encode.Const(0), max(l.slack(), 0)
	for j, length := range l.Lengths {
		colour, earliest := int(l.Colour(j)), end
		if j > 0 && l.Colour(j-1) == l.Colour(j) {
			earliest = end.Plus(1)
		}
		first := min(earliest.Min(), l.length)
		start := b.Int(first, first+slack)
		b.LessEq(earliest, start)
		end = start.Plus(length)
		paint(ends[colour], start, colour, false)
		paint(start, end, colour, true)
		ends[colour] = end
	}
	b.LessEq(end, encode.Const(l.length))
	for colour := 1; colour <= colours; colour++ {
		paint(ends[colour], encode.Const(l.length), colour, false)
	}
}

func read(_ Clues, values decode.Values) Picture {
	p := make(Picture, len(values[filledName]))
	for cell, colour := range values[filledName] {
		p[cell] = uint8(colour)
	}
	return p
}

// size counts, for each place of each run, two clauses that order it and two that paint.
func size(c Clues) int { return 10*c.places() + 6*c.cells()*c.colours() }
