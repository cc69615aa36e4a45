package nonogram

import (
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// filledName is the answer in an exported file: for each cell, row by row, whether it is filled.
const filledName = "filled"

// model gives each run an integer for where it starts. With a variable for each
// "starts at or before", no clause has more than three literals.
func model(b *encode.Builder, c Clues) {
	filled := b.Bools(c.cells())
	b.AnswerBools(filledName, filled...)

	b.Prefer(encode.Order)
	for i, l := range c.all() {
		b.Clue(l.name()+": "+c.quote(i, l), func() { postClue(b, l, filled) })
	}

	// A SAT solver cannot find this for itself: it is a pigeonhole argument.
	b.Redundant("the rows and the columns count the same filled cells", func() {
		b.Equal(encode.Const(filledBy(c.Rows...)), encode.Const(filledBy(c.Columns...)))
	}, encode.AllClues)
	hint(b, c, filled)
}

// postClue requires that a line's cells spell its clue.
func postClue(b *encode.Builder, l clue, filled []sat.Lit) {
	// paint requires value of each cell from begin up to, but not including, end.
	paint := func(begin, end encode.Int, value bool) {
		for i := begin.Min(); i < min(end.Max(), l.length); i++ {
			cell := filled[l.first+i*l.stride]
			if !value {
				cell = -cell
			}
			b.Clause(-begin.AtMost(i), end.AtMost(i), cell)
		}
	}

	end, earliest, slack := encode.Const(0), 0, max(l.slack(), 0)
	for j, length := range l.runs {
		start := b.Int(earliest, earliest+slack)
		if j > 0 {
			b.Less(end, start)
		}
		paint(end, start, false)
		end = start.Plus(length)
		paint(start, end, true)
		earliest = min(earliest+length+1, l.length)
	}
	b.LessEq(end, encode.Const(l.length))
	paint(end, encode.Const(l.length), false)
}

func read(_ Clues, values decode.Values) Picture { return values.Bools(filledName) }

// size counts, for each place of each run, two clauses that order it and two that paint.
func size(c Clues) int { return 10*c.places() + 6*c.cells() }
