package grid

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/play"
)

// A Draft is an answer and its board, as a [Maker] draws them. It starts with no
// clues, and with the marks, walls and pieces of the draft before it. Its methods
// draw only what is [Draft.Loose], so one function both starts a puzzle and mends it.
type Draft struct {
	*Marks
	Rand *rand.Rand

	// Ease is how many levels below hard to aim: from 3 for a beginner to -1 for an
	// expert. It is 0 if any level will do.
	Ease int

	// Before is the draft that this one mends, and is blank if there is none.
	Before *Board

	// Doubts are the places that a player of Before could not decide, and that this
	// draft is to settle. They are nil in a first draft.
	Doubts []Place

	ctx      context.Context
	effort   *int
	literals int    // in the last formula
	loose    []bool // by index
	pieces   [][]Place
	owners   [][]Place // by ordinal, the piece
	failed   bool
	err      error
}

// draft returns the next draft, or nil if it breaks the rules or leaves the first doubt as it was.
func (s *setter) draft(before *Draft, doubts []doubt) (*Draft, error) {
	d := &Draft{Rand: s.rand, Ease: int(play.Hard - s.level), Before: s.blank, ctx: s.ctx, effort: &s.effort}
	s.effort += draftEffort * s.blank.indices()
	d.owners = make([][]Place, s.blank.Width*s.blank.Height)
	if before == nil {
		d.Marks = s.blank.clone().Start()
		for spot, marks := range d.sets[1:] {
			d.sets[spot+1] = Only(marks.Min())
		}
	} else {
		d.Marks, d.Before, d.pieces = before.Clone(), before.Board, before.pieces
		d.Board = before.clone()
		clear(d.clues)
		d.loosen(doubts)
	}
	d.Genre.Maker.Draft(d)
	if d.failed || s.ctx.Err() != nil {
		return nil, cmp.Or(s.ctx.Err(), d.err)
	}
	d.number()
	if d.Genre.Maker.Symmetric {
		for _, c := range d.Clues() {
			if d.Has(c.At) && !d.Clued(d.mirror(c.At)) {
				d.erase(c.At)
			}
		}
	}
	if !d.sound() || len(doubts) > 0 && d.leaves(doubts[0]) {
		return nil, nil
	}
	return d, nil
}

func (d *Draft) sound() bool { return d.Validate() == nil && d.Check(d.Marks) == nil }

// loosen opens a window of a few cells on each doubt.
func (d *Draft) loosen(doubts []doubt) {
	d.loose = make([]bool, d.indices())
	for _, doubt := range doubts {
		d.Doubts = append(d.Doubts, doubt.places...)
		middle, reach := Pick(d.Rand, doubt.places), 2+d.Rand.IntN(4)
		for y := -reach; y <= reach; y++ {
			for x := -reach; x <= reach; x++ {
				d.loose[d.index(Place{middle.Y + y, middle.X + x})] = true
			}
		}
	}
}

// Loose reports whether a place is to be drawn anew, as all are in a first draft.
func (d *Draft) Loose(p Place) bool { return d.First() || d.loose[d.index(p)] }

// Doubted reports whether a place is among the Doubts.
func (d *Draft) Doubted(p Place) bool { return slices.Contains(d.Doubts, p) }

// First reports whether the draft starts from nothing.
func (d *Draft) First() bool { return d.Doubts == nil }

// Fail gives the draft up.
func (d *Draft) Fail() { d.failed = true }

// Chance returns true with a probability.
func (d *Draft) Chance(probability float64) bool { return d.Rand.Float64() < probability }

// SetAll puts one mark in each of the places.
func (d *Draft) SetAll(mark int, places ...Place) {
	for _, p := range places {
		d.Set(p, mark)
	}
}

// Holding returns the cells that hold a mark, in reading order.
func (d *Draft) Holding(mark int) []Place {
	return slices.DeleteFunc(d.Cells(), func(cell Place) bool { return !d.Is(cell, mark) })
}

// Scatter returns up to about a share of the cells for clues to stand in, mostly
// apart, and symmetric if the maker is. Of the cells that are not loose, they are
// those that had a clue.
func (d *Draft) Scatter(share float64) (cells []Place) {
	for _, cell := range d.Cells() {
		mirror := cell
		if d.Genre.Maker.Symmetric {
			mirror = d.mirror(cell)
		}
		chosen := d.Before.Clued(cell)
		if d.Loose(cell) || d.Loose(mirror) {
			crowded := slices.Contains(cells, cell.Step(Left)) || slices.Contains(cells, cell.Step(Up))
			chosen = d.Chance(share) && (!crowded || d.Chance(0.35))
		}
		if chosen && d.index(cell) <= d.index(mirror) {
			cells = append(cells, slices.Compact([]Place{cell, mirror})...)
		}
	}
	return cells
}

// Pick returns one of the items at random.
func Pick[T any](r *rand.Rand, items []T) T { return items[r.IntN(len(items))] }

// Shuffled returns the items in a random order.
func Shuffled[T any](r *rand.Rand, items []T) []T {
	items = slices.Clone(items)
	r.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// mirror returns where a half turn of the board takes a place.
func (b *Board) mirror(p Place) Place { return p.Mirrored(Place{b.Height, b.Width}) }

func (b *Board) clone() *Board {
	return &Board{b.Genre, b.Width, b.Height, slices.Clone(b.clues), slices.Clone(b.walls), maps.Clone(b.options)}
}
