package grid

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// Puzzle returns the genre as a puzzle, with all that follows from its rules.
func (g *Genre) Puzzle() *cluesat.Puzzle[*Board, *Marks] {
	p := &cluesat.Puzzle[*Board, *Marks]{
		Info: cluesat.Info{
			Name: g.Name, Summary: g.Summary, Family: g.Family, Help: g.help(), Claims: g.claims,
			Layout: cluesat.Layout{Style: cluesat.Few, None: "No solution", Spaced: true},
		},
		Parse:       g.parse,
		Spell:       (*Board).String,
		Format:      func(_ *Board, m *Marks) string { return m.String() },
		Check:       (*Board).Check,
		Model:       func(to *encode.Builder, b *Board) { b.Model(to) },
		Read:        (*Board).read,
		Validate:    g.validate,
		ParseAnswer: func(s *puzzlekit.Scanner, b *Board) (*Marks, error) { return b.readMarks(s) },
		Native:      native,
		Pivots:      pivots,
		Fact:        fact,
		Draw:        picture,
		Play:        (*Board).play,
		Sample:      g.sample,
	}
	p.Route = func(*Board) cluesat.Engine { return cluesat.Gophersat }
	if g.Maker != nil {
		g.Maker.equip(g, p)
	}
	if g.Normal != nil {
		p.Images = func(_ *Board, m *Marks) iter.Seq[*Marks] { return g.Normal.Family(m) }
	}
	return p
}

func (g *Genre) validate(b *Board) error {
	if b != nil && b.Genre != g {
		return errors.New("the board is not one of " + g.Name)
	}
	return b.Validate()
}

func native(ctx context.Context, b *Board, _ cluesat.Work) iter.Seq2[*Marks, error] {
	return b.answers(ctx)
}

func picture(b *Board, answer **Marks) *draw.Picture {
	if answer == nil {
		return b.picture()
	}
	return (*answer).picture()
}

// pivots are a few open spots, spread evenly over the board.
func pivots(b *Board) (all []cluesat.Pivot[*Marks]) {
	const enough = 16
	start := b.Start()
	open := slices.DeleteFunc(slices.Clone(start.spots), func(p Place) bool { return !start.At(p).open() })
	for i := range min(enough, len(open)) {
		p := open[i*len(open)/min(enough, len(open))]
		of := func(m *Marks) int { return m.Value(p) }
		all = append(all, cluesat.Pivot[*Marks]{Name: output, Index: int(start.spot(p)) - 1, Of: of})
	}
	return all
}

func fact(b *Board, _ string, index, value int) string {
	p := b.Start().spots[index+1]
	for _, v := range b.values(p, b.marks()) {
		if v.Number == value {
			return b.spotName(p) + " is " + v.Words
		}
	}
	return ""
}
