package nonogram

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/hue"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// A legend numbers the colours of a file, in the order that they are declared or used.
type legend struct {
	entries []entry // the background first
	usual   string  // the name of the colour of a run that gives none
}

type entry struct {
	name, mark string
	rgb        draw.Color
	undeclared *puzzlekit.Span // its first use, if nothing says what it is
}

// maxNames is how many colours a file may name, whether or not it uses them.
const maxNames = 255

func newLegend(background, usual string) *legend {
	return &legend{[]entry{{name: background, rgb: draw.Paper}}, usual}
}

func (g *legend) index(name string) int {
	return slices.IndexFunc(g.entries, func(e entry) bool { return e.name == name })
}

func (g *legend) has(name string) bool { return g.index(name) >= 0 }

// declare adds a colour, or describes the background. A look that is neither a
// common name nor hex gets a spare colour, since any will do to solve the puzzle.
func (g *legend) declare(name, mark, look string) error {
	switch i := g.index(name); {
	case i == 0:
		g.entries[0].mark = mark
		if rgb, known := hue.Parse(look); known {
			g.entries[0].rgb = rgb
		}
		return nil
	case i > 0:
		return fmt.Errorf("the colour %.30q is declared twice", name)
	case len(g.entries) == maxNames:
		return fmt.Errorf("this puzzle is over the limit of %d colours", maxColours)
	}
	var taken []draw.Color
	for _, e := range g.entries {
		taken = append(taken, e.rgb)
	}
	g.entries = append(g.entries, entry{name: name, mark: mark, rgb: hue.Choose(look, taken)})
	return nil
}

// use returns the number of a run's colour, which need not have been declared.
func (g *legend) use(name puzzlekit.Span) (uint8, error) {
	text := name.Text
	if text == "" {
		text = g.usual
	}
	i := g.index(text)
	if i == 0 {
		return 0, fmt.Errorf("a run cannot have the colour of the background, %.30q", text)
	}
	if i < 0 {
		i = len(g.entries)
		if err := g.declare(text, text, text); err != nil {
			return 0, err
		}
		g.entries[i].undeclared = new(name)
	}
	return uint8(i), nil
}

// vetUndeclared takes a colour that only the rows have, or only the columns, for a slip of the finger.
func (g *legend) vetUndeclared(rows, columns []line.Clue) error {
	for i, e := range g.entries {
		uses := func(l line.Clue) bool { return slices.Contains(l.Colours, uint8(i)) }
		if e.undeclared != nil && !isBlank(*e.undeclared) && slices.ContainsFunc(rows, uses) != slices.ContainsFunc(columns, uses) {
			return e.undeclared.Errorf("the length of a run should be a whole number; %q is no colour, since no crossing line has it", e.name)
		}
	}
	return nil
}

// clues returns the puzzle whose runs have the legend's numbers.
func (g *legend) clues(rows, columns []line.Clue) Clues {
	palette := make([]Colour, len(g.entries))
	for i, e := range g.entries {
		palette[i].RGB = e.rgb
		if len(e.mark) == 1 {
			palette[i].Mark = e.mark[0]
		}
	}
	return newClues(rows, columns, palette)
}

// goal returns the puzzle whose solution a file shows, with a name or a mark for each cell.
func (g *legend) goal(width int, cells []rune) (Clues, error) {
	if width < 1 || width > maxSide || len(cells) == 0 || len(cells)%width != 0 || len(cells)/width > maxSide {
		return Clues{}, fmt.Errorf("the goal should be whole rows, up to %d by %d cells", maxSide, maxSide)
	}
	p := make(Picture, len(cells))
	for i, cell := range cells {
		colour, err := g.inGoal(string(cell))
		if err != nil {
			return Clues{}, err
		}
		p[i] = colour
	}
	c := g.clues(line.Clues(width, p))
	return c, validate(c)
}

func (g *legend) inGoal(cell string) (uint8, error) {
	i := g.index(cell)
	if i < 0 {
		i = slices.IndexFunc(g.entries, func(e entry) bool { return e.mark == cell })
	}
	switch usual, known := (Clues{}).colourOf([]rune(cell)[0]); {
	case i >= 0:
		return uint8(i), nil
	case known && usual == 0:
		return 0, nil
	case known:
		return g.use(puzzlekit.Span{})
	case len(cell) == 1 && slices.Contains([]byte(letters), cell[0]):
		return g.use(puzzlekit.Span{Text: cell})
	}
	return 0, fmt.Errorf("the goal has %q, which is no colour", cell)
}

// noteStrayGoal tells of a goal that is not a solution of the clues beside it.
func noteStrayGoal(s *puzzlekit.Scanner, c, ofGoal Clues) {
	if spell(c) != spell(ofGoal) {
		s.Notef("passed over a goal that does not fit the clues")
	}
}
