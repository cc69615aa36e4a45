package grid

import (
	"strconv"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// The marks that many genres share. A digit, or a count of bridges, is itself.
const (
	Empty    = 0
	Unshaded = 0
	Shaded   = 1
	Object   = 1
	Line     = 1
	Border   = 1
)

// A Mark is something that a player puts in a cell.
type Mark struct {
	Number int    // from 0 to MaxMark
	Words  string // what follows "r1c2 is", such as "shaded" or "a star"
	Text   string // how it is typed
	Dark   bool   // whether it hides ink, so that a clue over it is drawn in white
	Draw   func(Pen)

	// Join, if set, draws on the edge between two cells that both hold the mark.
	Join func(Pen, Direction)
}

// An Alphabet returns the marks that the cells of a board can hold, in the order of their numbers.
type Alphabet func(*Board) []Mark

// marks returns what the board's cells can hold.
func (b *Board) marks() []Mark {
	if b.Genre.Cells == nil {
		return nil
	}
	return b.Genre.Cells(b)
}

func (b *Board) alphabet() (numbers Set) {
	for _, mark := range b.marks() {
		numbers |= Only(mark.Number)
	}
	return numbers
}

// Shading lets each cell be Shaded or Unshaded.
func Shading(*Board) []Mark {
	return []Mark{
		{Number: Unshaded, Words: "unshaded", Text: "."},
		{Number: Shaded, Words: "shaded", Text: "#", Dark: true, Draw: func(p Pen) { p.Fill(Slate) }},
	}
}

// Objects lets each cell be Empty or hold one of the objects, which it numbers from 1.
func Objects(objects ...Mark) Alphabet {
	return func(*Board) []Mark {
		marks := []Mark{{Number: Empty, Words: "empty", Text: "."}}
		for _, object := range objects {
			object.Number = len(marks)
			marks = append(marks, object)
		}
		return marks
	}
}

// Digits lets each cell hold a digit from 1 to most.
func Digits(most int) Alphabet { return DigitsFrom(1, most) }

// DigitsFrom lets each cell hold a digit from least to most.
func DigitsFrom(least, most int) Alphabet {
	return func(*Board) (marks []Mark) {
		for n := least; n <= most; n++ {
			text := strconv.Itoa(n)
			write := func(p Pen) { p.Write(text, 0.62, draw.Accent) }
			marks = append(marks, Mark{Number: n, Words: text, Text: text, Draw: write})
		}
		return marks
	}
}

// LatinDigits lets each cell hold a digit from 1 to the width of the board.
func LatinDigits(b *Board) []Mark { return Digits(b.Width)(b) }

// A Stroke says what a player draws on the edges.
type Stroke int

// The strokes. The zero Stroke leaves the edges alone.
const (
	// Lines lead from the middle of a cell to that of its neighbour. An edge is a Line or Empty.
	Lines Stroke = iota + 1

	// Bridges are lines that lead straight from one clue to the next, up to
	// [MostBridges] side by side. All the edges of such a span share one mark.
	Bridges

	// Fences lead from corner to corner, also along the frame. An edge is a Line or Empty.
	Fences

	// Borders part the cells into regions. An edge is a Border or Empty, and the frame is a Border.
	Borders
)

// MostBridges is an option of any genre with [Bridges].
var MostBridges = Option{Name: "bridges", Usage: "the most bridges between two islands", Usual: 2, Least: 1, Most: 4}

// crosses reports whether the stroke goes across its edge, rather than along it.
func (s Stroke) crosses() bool { return s == Lines || s == Bridges }

// words says what an edge with each mark is.
func (s Stroke) words(b *Board) []string {
	switch s {
	case Bridges:
		return []string{"no bridge", "one bridge", "two bridges", "three bridges", "four bridges"}[:MostBridges.Of(b)+1]
	case Borders:
		return []string{"no border", "a border"}
	}
	return []string{"no line", "a line"}
}

// span returns the clues between which a bridge over an edge would run, if there are two.
func (b *Board) span(edge Place) (from, to Place, ok bool) {
	from, to = edge.Cells()
	d := Direction{to.Y - edge.Y, to.X - edge.X}
	for b.Has(from) && !b.Clued(from) {
		from = from.Step(d.Opposite())
	}
	for b.Has(to) && !b.Clued(to) {
		to = to.Step(d)
	}
	return from, to, b.Has(from) && b.Has(to)
}
