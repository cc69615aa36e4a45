package grid

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit/link"
)

// A Listing is the clues of some places, as one of a link's codes lists them.
type Listing struct {
	Code   link.Code
	Values int                  // how many the code has for each place; 0 means 1
	Places func(*Board) []Place // nil means the cells

	// Read fills in a clue from a place's values, of which one is not link.None.
	// Write is its inverse, and finds them all link.None. By default they are the
	// clue's numbers.
	Read  func(c *Clue, values []int)
	Write func(c Clue, values []int)
}

// Part is the listing as a [Part].
func (l Listing) Part(b *Board, body *link.Body) {
	places := b.Cells()
	if l.Places != nil {
		places = l.Places(b)
	}
	if l.Read == nil {
		l.Read, l.Write = readNumbers, writeNumbers
	}
	lists, values := make([]*[]int, max(l.Values, 1)), make([]int, max(l.Values, 1))
	for i := range lists {
		lists[i] = new(slices.Repeat([]int{link.None}, len(places)))
	}
	for at, p := range places {
		if !body.Reading() && b.Clued(p) {
			values := slices.Repeat([]int{link.None}, len(lists))
			l.Write(b.ClueAt(p), values)
			for i, list := range lists {
				(*list)[at] = values[i]
			}
		}
	}
	body.Values(l.Code, len(places), lists...)
	for at, p := range places {
		for i, list := range lists {
			values[i] = (*list)[at]
		}
		if body.Reading() && slices.ContainsFunc(values, func(v int) bool { return v != link.None }) {
			c := Clue{At: p}
			l.Read(&c, values)
			b.Put(c)
		}
	}
}

func readNumbers(c *Clue, values []int) {
	for _, v := range values {
		if v != link.None {
			c.Numbers = append(c.Numbers, max(v, Unknown))
		}
	}
}

func writeNumbers(c Clue, values []int) {
	for i, n := range c.Numbers[:min(len(c.Numbers), len(values))] {
		values[i] = n
		if n == Unknown {
			values[i] = link.Unknown
		}
	}
}

// Numbers is a number or none for each cell.
func Numbers(code link.Code) Part { return Listing{Code: code}.Part }

// Signs is a sign or none for each cell, where the code has 1 for the first sign.
func Signs(code link.Code, signs string) Part { return SignListing(code, signs).Part }

// SignListing is [Signs] as a listing, whose places can be changed.
func SignListing(code link.Code, signs string) Listing {
	return Listing{
		Code: code,
		Read: func(c *Clue, values []int) { c.Sign = rune(signs[values[0]-1]) },
		Write: func(c Clue, values []int) {
			if i := strings.IndexRune(signs, c.Sign); i >= 0 {
				values[0] = 1 + i
			}
		},
	}
}

// Walls is puzz.link's list of the walls between rooms.
func Walls(b *Board, body *link.Body) {
	cells := b.Cells()
	listed := func(d Direction) []int {
		return mapped(cells, func(cell Place) int {
			if b.Wall(cell.Side(d)) {
				return 1
			}
			return link.None
		})
	}
	right, below := listed(Right), listed(Down)
	body.Walls(&right, &below)
	if !body.Reading() {
		return
	}
	for i, cell := range cells {
		b.SetWall(cell.Side(Right), right[i] == 1)
		b.SetWall(cell.Side(Down), below[i] == 1)
	}
}

// RoomNumbers is puzz.link's list of a number or none for each room. It comes after [Walls].
func RoomNumbers(b *Board, body *link.Body) {
	Listing{Code: link.Base16, Places: (*Board).RoomHeads}.Part(b, body)
}

// RoomHeads returns for each room the cell that has its clue, or else its first.
func (b *Board) RoomHeads() (heads []Place) {
	for _, room := range b.Rooms() {
		heads = append(heads, room[max(slices.IndexFunc(room, b.Clued), 0)])
	}
	return heads
}

// Flag is a letter among a link's flags that switches an option from its usual 0 or 1.
func Flag(letter byte, o Option) Part {
	return func(b *Board, body *link.Body) {
		on := o.Of(b) != o.Usual
		body.Flag(letter, &on)
		if on && body.Reading() {
			o.Set(b, 1-o.Usual)
		}
	}
}

// Ignore passes over flags that leave the rules alone.
func Ignore(letters string) Part { return func(_ *Board, body *link.Body) { body.Ignore(letters) } }
