package pencil

import (
	"math"
	"math/rand/v2"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// StarBattle is so many stars in each row, column and room.
var StarBattle = &grid.Genre{
	Name: "starbattle", Family: grid.ObjectFamily, Summary: "place stars that do not touch",
	Cells:   grid.Objects(grid.Mark{Words: "a star", Text: "*", Draw: drawStar}),
	Rooms:   true,
	Options: []grid.Option{stars},
	Rules: []grid.Rule{
		grid.NoneTouching("stars"),
		grid.EachRoom("each room has the given number of stars", starred),
		starsInLines,
	},
	Links:   []grid.Link{grid.PuzzLink("starbattle", starCount, grid.Walls)},
	Maker:   starBattleMaker,
	Example: "AABBB/CBBBB/CDDDB/CDDEE/DDDDD",
	Sample: func(g *grid.Genre, r *rand.Rand) *grid.Board {
		side := 4 + r.IntN(2)
		b := g.NewBoard(side, side)
		b.GrowRooms(r, side)
		return b
	},
}

var stars = grid.Option{Name: "stars", Usage: "how many stars each row, column and room has", Usual: 1, Least: 1, Most: grid.MaxSide / 4}

var starsInLines = grid.Each("each row and column has the given number of stars", (*grid.Board).Lines, starred)

func starred(b *grid.Board, cells []grid.Place) grid.Constraint {
	return grid.Count(stars.Of(b), grid.Object, cells...)
}

func starCount(b *grid.Board, body *link.Body) {
	count := stars.Of(b)
	if body.More(true) {
		body.Number(&count)
		body.Literal("/")
	}
	if body.Reading() {
		stars.Set(b, count)
	}
}

func drawStar(p grid.Pen) {
	var corners [10]draw.Point
	for i := range corners {
		radius := []float64{0.42, 0.17}[i%2]
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		corners[i] = p.Off(radius*sin, 0.03-radius*cos)
	}
	p.Polygon(draw.Accent, corners[:]...)
}
