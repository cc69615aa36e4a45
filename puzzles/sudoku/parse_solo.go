package sudoku

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/puzzlekit/link"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/fpuzzles"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// A solo is what a game ID of Tatham's Solo holds. A puzz.link address has just the givens.
type solo struct {
	side                     int
	diagonal, jigsaw, killer bool
	givens, regions          []int
	cages, totals            []int // by cell; a cage's total is in one of its cells
}

// readPencilLink reads a puzz.link address or a game ID.
func readPencilLink(text string) (p fpuzzles.Puzzle, err error) {
	a, err := link.Parse(text)
	if err != nil {
		return p, err
	}
	var game solo
	if a.Tatham {
		err = a.Read(game.layout)
	} else {
		err = a.Read(func(b *link.Body) {
			b.Square()
			game.side = b.Width
			b.Values(link.Base16, b.Width*b.Width, &game.givens)
		})
	}
	for _, digit := range game.givens {
		if digit == 0 || digit > game.side {
			return p, fmt.Errorf("a given is %d, but the digits are from 1 to %d", digit, game.side)
		}
		p.Givens = append(p.Givens, uint8(max(digit, 0)))
	}
	if err == nil && a.Tatham {
		p.Variant, err = game.rules()
	}
	return p, err
}

// layout starts from the parameters, which give the height and width of a box, or a jigsaw's side.
func (g *solo) layout(b *link.Body) {
	b.Flag('x', &g.diagonal)
	b.Flag('j', &g.jigsaw)
	b.Flag('k', &g.killer)
	b.Ignore("rma")
	high, wide := b.Width, b.Height
	g.side = high * wide
	if g.jigsaw && high == wide {
		g.side = high
	}
	if g.side < shape.MinSide || g.side > shape.MaxSide {
		b.Failf("the grid's side is %d, but must be from %d to %d", g.side, shape.MinSide, shape.MaxSide)
	}
	b.Width, b.Height = g.side, g.side
	cells := g.side * g.side
	b.Values(link.Decimals, cells, &g.givens)
	if g.jigsaw || wide == 1 {
		b.Literal(",")
		b.Cages(&g.regions)
	} else {
		for cell := range cells {
			g.regions = append(g.regions, shape.Shape{BoxHeight: high, BoxWidth: wide}.HousesOf(cell)[2]-2*g.side)
		}
	}
	if g.killer {
		b.Literal(",")
		b.Cages(&g.cages)
		b.Literal(",")
		b.Values(link.Decimals, cells, &g.totals)
	}
}

func (g *solo) rules() (*variant.Variant, error) {
	v := variant.New(g.side)
	err := v.SetRegions(g.regions)
	if g.diagonal {
		err = errors.Join(err, v.Add(variant.RisingDiagonal, nil), v.Add(variant.FallingDiagonal, nil))
	}
	for cage := 0; err == nil && slices.Contains(g.cages, cage); cage++ {
		var cells, totals []int
		for cell, other := range g.cages {
			if other != cage {
				continue
			}
			cells = append(cells, cell)
			if g.totals[cell] > 0 {
				totals = append(totals, g.totals[cell])
			}
		}
		err = v.Add(variant.Cage, totals, cells...)
	}
	if g.side > variant.MaxSide && !v.IsClassic() {
		err = fmt.Errorf("a variant may be up to %d×%[1]d, but this grid is %d×%[2]d", variant.MaxSide, g.side)
	}
	return v, err
}
