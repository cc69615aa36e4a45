package grid

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
)

// A Maker says how the puzzles of a genre are generated. The genre drafts an
// answer and the clues that are true of it. The rest is the same for all: while
// there is a second answer, or the puzzle is too hard, the doubtful parts are
// drafted again; then the spare clues are thinned out.
type Maker struct {
	// Draft draws the loose part of an answer, and prints all the clues. It may
	// fail to keep the rules now and then.
	Draft func(*Draft)

	// Spare are the kinds of clue that may be left out. Worth, if set, rates a
	// clue, and those that are worth least are the first to go.
	Spare []Kind
	Worth func(*Board, Clue) float64

	// Symmetric says that a half turn keeps the places of the clues.
	Symmetric bool

	// Usual, Least and Most are sides of the board. They default to 10, 4 and 30.
	Usual, Least, Most int
	Square             bool

	// Options are those of the genre that a user may choose.
	Options []Option

	// Validate, if set, refuses a blank board whose size and options cannot be met.
	Validate func(*Board) error
}

// Sides returns Usual, Least and Most, or their defaults.
func (m *Maker) Sides() (usual, least, most int) {
	return cmp.Or(m.Usual, 10), cmp.Or(m.Least, 4), cmp.Or(m.Most, 30)
}

// equip gives a puzzle its generator.
func (m *Maker) equip(g *Genre, p *cluesat.Puzzle[*Board, *Marks]) {
	usual, least, most := m.Sides()
	size := "The side"
	if !m.Square && !g.Square {
		size = "The side, or WIDTHxHEIGHT"
	}
	p.Help.Size = fmt.Sprintf("%s, from %d to %d (default %d).", size, least, most, usual)
	p.GenerateFlags = []cluesat.Flag{{Name: "difficulty", Value: "LEVEL", Usage: "beginner, easy, medium, hard or expert, as grade has them"}}
	for _, o := range m.Options {
		p.GenerateFlags = append(p.GenerateFlags, cluesat.Flag{Name: o.Name, Value: "N", Usage: o.Usage})
	}
	p.Generate = func(ctx context.Context, r cluesat.Recipe) (*Board, error) {
		s := &setter{ctx: ctx, puzzle: p, rand: r.Rand, level: play.Hard}
		var err error
		if s.blank, err = m.blank(g, r); err != nil {
			return nil, err
		}
		if name, given := r.Flags["difficulty"]; given {
			if s.level, err = play.ParseLevel(name); err != nil {
				return nil, cluesat.Usagef("%v", err)
			}
			s.strict = true
		}
		return s.set()
	}
}

// blank returns a board with the size and options that a recipe asks for.
func (m *Maker) blank(g *Genre, r cluesat.Recipe) (*Board, error) {
	sides := []int{r.Width, r.Height}
	for i, side := range sides {
		if !m.Square && !g.Square {
			r.Width, r.Height = side, side
		}
		var err error
		if sides[i], err = r.Side(m.Sides()); err != nil {
			return nil, err
		}
	}
	b := g.NewBoard(sides[0], sides[1])
	for _, o := range m.Options {
		if text, given := r.Flags[o.Name]; given {
			n, err := strconv.Atoi(text)
			if err != nil || o.admit([]int{n}) != nil {
				return nil, cluesat.Usagef("--%s should be a number from %d to %d, not %q", o.Name, o.Least, o.Most, text)
			}
			b.options[o.Name] = []int{n}
		}
	}
	if m.Validate != nil {
		if err := m.Validate(b); err != nil {
			return nil, cluesat.Usagef("%v", err)
		}
	}
	return b, nil
}
