package battleship

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// The marks of a cell, as the model's answer has them.
const (
	isWater = iota
	isShip
)

// A game is an instance as a player fills it in, with a spot for each unshot cell.
type game struct {
	Instance
	spots []Cell
}

func board(in Instance) *play.Board {
	g := game{in, in.unshot()}
	values := []play.Value{{Number: isShip, Words: "a ship"}, {Number: isWater, Words: "water"}}
	spots := make([]play.Spot, len(g.spots))
	for i, c := range g.spots {
		spots[i] = play.Spot{Name: c.String(), Area: cellArea(c), Values: values, Output: shipName, Index: in.index(c)}
	}
	return &play.Board{
		Spots:  spots,
		Solved: func(answer any) play.Marks { return g.marksOf(answer.(Placement)) },
		Read:   g.read,
		Text:   g.text,
		Draw:   func(marks play.Marks) *draw.Picture { return drawMarks(in, g.withShots(marks)) },
		Layout: func(marks play.Marks) play.Layout { return play.Layout{Cells: play.Cells(g.withShots(marks), in.Size)} },
		Where:  g.where,
	}
}

func (g game) marksOf(p Placement) play.Marks {
	marks := make(play.Marks, len(g.spots))
	for i, c := range g.spots {
		if p.Holds(c) {
			marks[i] = isShip
		}
	}
	return marks
}

// withShots returns a mark for every cell of the board.
func (g game) withShots(marks play.Marks) []int {
	all := make([]int, g.area())
	for i := range all {
		if g.isHit(g.cell(i)) {
			all[i] = isShip
		}
	}
	for i, c := range g.spots {
		all[g.index(c)] = marks[i]
	}
	return all
}

func (g game) text(marks play.Marks) string {
	text := newBoardText(g.Instance)
	for i, mark := range g.withShots(marks) {
		switch mark {
		case isShip:
			text.set(g.cell(i), shipMark)
		case play.Undecided:
			text.set(g.cell(i), undecidedMark)
		}
	}
	return text.String()
}

func (g game) read(s *puzzlekit.Scanner) (play.Marks, error) {
	typed, err := parseBoard(s, g.Instance, string([]rune{waterMark, shipMark, undecidedMark}))
	if err != nil {
		return nil, err
	}
	for i, mark := range typed {
		if c := g.cell(i); mark == waterMark && g.isHit(c) || mark == shipMark && slices.Contains(g.Misses, c) {
			return nil, s.Errorf("%v is marked %c, but the shot there says otherwise", c, mark)
		}
	}
	numbers := map[rune]int{waterMark: isWater, shipMark: isShip, undecidedMark: play.Undecided}
	marks := make(play.Marks, len(g.spots))
	for i, c := range g.spots {
		marks[i] = numbers[typed[g.index(c)]]
	}
	if line, more := s.Peek(); more && g.Touching {
		s.Next()
		s.Notef("passed over the list of ships, since only cells are marked")
		_, err = g.parseShips(line)
	}
	return marks, err
}

// where returns the cells that a clue names.
func (g game) where(clue string) (areas []draw.Area) {
	names := strings.Fields(strings.ToUpper(clue))
	for i := range g.area() {
		if c := g.cell(i); slices.Contains(names, c.String()) {
			areas = append(areas, cellArea(c))
		}
	}
	return areas
}
