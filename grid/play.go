package grid

import (
	"context"

	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// play returns the board as hints, grades and other programs see it.
func (b *Board) play() *play.Board { return b.playFrom(b.Start()) }

func (b *Board) playFrom(start *Marks) *play.Board {
	alphabet := b.marks()
	var spots []play.Spot
	for spot, p := range start.spots {
		if start.sets[spot].open() {
			spots = append(spots, play.Spot{
				Name: b.spotName(p), Area: b.spotArea(p), Values: b.values(p, alphabet), Output: output, Index: spot - 1,
			})
		}
	}
	flatten := func(m *Marks) play.Marks {
		flat := make(play.Marks, len(spots))
		for i, spot := range spots {
			flat[i] = m.Value(start.spots[spot.Index+1])
		}
		return flat
	}
	spread := func(flat play.Marks) *Marks {
		m := start.Clone()
		for i, mark := range flat {
			if mark != play.Undecided {
				m.sets[spots[i].Index+1] = Only(mark)
			}
		}
		return m
	}
	board := &play.Board{
		Spots:  spots,
		Givens: b.givens(),
		Rules:  b.rulesInForce(),
		Solved: func(answer any) play.Marks { return flatten(answer.(*Marks)) },
		Read: func(s *puzzlekit.Scanner) (play.Marks, error) {
			m, err := b.readMarks(s)
			if err != nil {
				return nil, err
			}
			return flatten(m), nil
		},
		Text:   func(flat play.Marks) string { return spread(flat).String() },
		Draw:   func(flat play.Marks) *draw.Picture { return spread(flat).picture() },
		Layout: func(flat play.Marks) play.Layout { return spread(flat).layout() },
		Where:  b.clueAreas,
		Link:   b.Link,
	}
	if b.Genre.Implied != nil && b.Genre.Implied(b) {
		board.SpareClues = b.clueNames
	}
	return board
}

// givens names the clues that demand nothing but their own mark.
func (b *Board) givens() (names []string) {
	demands := make(map[string]bool)
	for _, rule := range b.Genre.Rules {
		for c := range b.constraints(rule) {
			demands[c.Clue] = true
		}
	}
	for c := range b.constraints(Rule{State: stateGivens}) {
		if !demands[c.Clue] {
			names = append(names, c.Clue)
		}
	}
	return names
}

func (b *Board) clueNames(context.Context) (names []string, _ error) {
	for _, c := range b.Clues() {
		names = append(names, b.Name(c))
	}
	return names, nil
}

// ends returns the first and last place of a spot, which differ only for a bridge.
func (b *Board) ends(p Place) (Place, Place) {
	if p.IsEdge() && b.Genre.Edges == Bridges {
		from, to, _ := b.span(p)
		return from, to
	}
	return p, p
}

func (b *Board) spotName(p Place) string {
	if from, to := b.ends(p); from != to {
		return from.String() + "-" + to.String()
	}
	return p.String()
}

func (b *Board) spotArea(p Place) draw.Area {
	area := b.area(p)
	if from, to := b.ends(p); from != to {
		area.Width += float64(max(to.Column()-from.Column()-1, 0))
		area.Height += float64(max(to.Row()-from.Row()-1, 0))
	}
	return area
}

// values returns what a place can hold, with what is drawn before what is not.
func (b *Board) values(p Place, alphabet []Mark) (values []play.Value) {
	if p.IsCell() {
		for _, mark := range alphabet {
			values = append(values, play.Value{Number: mark.Number, Words: mark.Words})
		}
	} else {
		for number, words := range b.Genre.Edges.words(b) {
			values = append(values, play.Value{Number: number, Words: words})
		}
	}
	if values[0].Number == Empty {
		values = append(values[1:], values[0])
	}
	return values
}

// clueAreas returns where a clue is printed or, failing that, what it is about.
func (b *Board) clueAreas(name string) (areas []draw.Area) {
	for _, c := range b.Clues() {
		if b.Name(c) == name {
			return []draw.Area{b.area(c.At)}
		}
	}
	for _, rule := range b.Genre.Rules {
		for c := range b.constraints(rule) {
			if c.Clue != name {
				continue
			}
			for _, p := range c.Places {
				if b.Has(p) {
					areas = append(areas, b.area(p))
				}
			}
		}
	}
	return areas
}
