package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

// A loop that turns often makes for 3s and 0s, which say the most.
var slitherlinkMaker = &grid.Maker{
	Symmetric: true, Spare: []grid.Kind{sideCount},
	Worth: func(_ *grid.Board, c grid.Clue) float64 { return [...]float64{4, 1, 0, 2, 4}[c.Number()] },
	Draft: func(d *grid.Draft) {
		d.Loop(func(corner grid.Place) float64 {
			return 0.6*score(d.OnLine(corner) && !straight(d, corner)) - 0.25*score(d.OnLine(corner))
		})
		d.Stand(sideCount, d.Cells()...)
	},
}

func straight(d *grid.Draft, node grid.Place) bool {
	return d.Is(node.Side(grid.Left), grid.Line) == d.Is(node.Side(grid.Right), grid.Line)
}

var masyuMaker = &grid.Maker{
	Least: 5, Spare: []grid.Kind{whitePearl, blackPearl},
	Draft: func(d *grid.Draft) {
		// reach returns how many steps, up to two, the loop goes straight on from a cell.
		reach := func(cell grid.Place, way grid.Direction) int {
			if !d.Is(cell.Side(way), grid.Line) {
				return 0
			}
			return 1 + int(score(d.Is(cell.Step(way).Side(way), grid.Line)))
		}
		d.Loop(func(cell grid.Place) float64 {
			up, right, down, left := reach(cell, grid.Up), reach(cell, grid.Right), reach(cell, grid.Down), reach(cell, grid.Left)
			black := max(up, down) == 2 && max(left, right) == 2
			white := min(up, down) == 1 || min(left, right) == 1
			return 0.9*score(black) + 0.7*score(white) + 0.2*score(up+right+down+left > 0)
		})
		d.Tell(blackPearl, d.Cells()...)
		d.Tell(whitePearl, d.Cells()...)
	},
}

// loopWithGaps draws a loop through the cells, and returns those that it skips. It
// is worth so much to skip one, less so much for each skipped neighbour. A 2x2
// square with no gap counts against it, since a loop can often cross that two ways.
func loopWithGaps(d *grid.Draft, worth, crowding float64) []grid.Place {
	skipped := func(cell grid.Place) bool { return d.Has(cell) && !d.OnLine(cell) }
	d.Loop(func(cell grid.Place) float64 {
		if !skipped(cell) {
			right, below := cell.Step(grid.Right), cell.Step(grid.Down)
			open := d.OnLine(right) && d.OnLine(below) && d.OnLine(right.Step(grid.Down))
			return 0.2*score(straight(d, cell)) - score(open)
		}
		merit := worth
		for _, way := range grid.Directions {
			merit -= crowding * score(skipped(cell.Step(way)))
		}
		return merit
	})
	return slices.DeleteFunc(d.Cells(), d.OnLine)
}

var simpleLoopMaker = &grid.Maker{Most: 20, Draft: func(d *grid.Draft) { d.Stand(grid.Hole, loopWithGaps(d, 0.25*float64(d.Ease)-0.6, 0.6)...) }}

var yajilinMaker = &grid.Maker{
	Least: 5, Most: 20,
	Draft: func(d *grid.Draft) {
		gaps := loopWithGaps(d, 0.25+0.3*float64(d.Ease), 0.55)
		d.SetAll(grid.Unshaded, d.Cells()...)
		for _, cell := range gaps {
			shadedBeside, _ := d.Count(grid.Shaded, cell.Neighbours()...)
			switch {
			case !d.Loose(cell) && d.Before.Clued(cell):
				d.Put(grid.Clue{At: cell, Numbers: []int{grid.Unknown}, Sign: d.Before.ClueAt(cell).Sign})
			case shadedBeside == 0 && (!d.Loose(cell) || d.Chance(0.8-0.1*float64(d.Ease))):
				d.Set(cell, grid.Shaded)
			default:
				var signs []rune // one for each cell that it would see
				for i, way := range grid.Directions {
					signs = append(signs, slices.Repeat([]rune{rune(grid.Arrows[i])}, len(d.Ray(cell, way)))...)
				}
				d.Put(grid.Clue{At: cell, Numbers: []int{grid.Unknown}, Sign: grid.Pick(d.Rand, signs)})
			}
		}
	},
}

// A room of country road is a stretch of the loop, with the skipped cells beside it.
var countryRoadMaker = &grid.Maker{
	Most: 20, Spare: []grid.Kind{grid.RoomNumber},
	Draft: func(d *grid.Draft) {
		loopWithGaps(d, 0.2, 0.5)
		d.Tile(slices.DeleteFunc(d.Cells(), func(p grid.Place) bool { return !d.OnLine(p) }), func(seed grid.Place) []grid.Place {
			length := 2 + d.Rand.IntN(4-d.Ease)
			stretch := d.Blob(seed, func(stretch []grid.Place, next grid.Place) bool {
				return len(stretch) < length && slices.ContainsFunc(stretch, func(p grid.Place) bool {
					return p.Distance(next) == 1 && d.Is(grid.Between(p, next), grid.Line)
				})
			})
			return mostlyFrom(2, d, slices.Clone(d.Flood(func(_, to grid.Place) bool { return d.Free(to) && !d.OnLine(to) }, stretch...)))
		})
		numberRooms(d)
	},
}
