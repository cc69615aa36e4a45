package grid

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Unknown stands for a number that is printed as ?, and for a mark that is not decided.
const Unknown = -1

// A Clue is what is printed in one place: numbers, a sign, or both.
type Clue struct {
	At      Place
	Numbers []int
	Sign    rune // 0 for none
}

// Number returns the clue's first number, or [Unknown].
func (c Clue) Number() int {
	if len(c.Numbers) == 0 {
		return Unknown
	}
	return c.Numbers[0]
}

// Direction returns where a clue points whose sign is one of the [Arrows].
func (c Clue) Direction() Direction { return Directions[strings.IndexRune(Arrows, c.Sign)] }

// A Kind is one kind of clue that a genre has: where it stands, how it is typed
// and how it is printed. What it means is up to the rules. Two kinds of one genre
// differ in their sites or their signs.
type Kind struct {
	// Name is what players call it, such as "white pearl". Without one, a clue is
	// called by its text.
	Name string

	// On says where it may stand. The zero value is InCell.
	On Site

	// Typed, if set, tells users how to type it, such as "`~` for water".
	Typed string

	// Signs, unless empty, holds the characters of which each clue ends in one.
	Signs string

	// Also has other ways to type the signs, as words such as "*x", where * is read as x.
	Also string

	// Least and Most bound its numbers. If Most is 0 it has none.
	Least, Most int

	// Several, if set, is how many numbers one clue may have. With Join typed
	// between them it has just so many, and otherwise they are digits run together.
	Several int
	Join    string

	// Bare, if set, is typed in place of ? for a clue that is printed with no number.
	Bare string

	// Mark, if set, returns the mark that the clue's own place holds, or Unknown.
	Mark func(Clue) int

	// Stays says that the clue's place is part of the shape of the puzzle. To leave
	// out such a clue is to hide its numbers.
	Stays bool

	// Look draws it. The default is its text.
	Look Look
}

// Always suits [Kind.Mark] where every clue's place holds the same mark.
func Always(mark int) func(Clue) int { return func(Clue) int { return mark } }

// A Site is a set of sorts of place.
type Site uint8

// The sorts of place. Those from AtTop on are outside the board.
const (
	InCell Site = 1 << iota
	OnEdge
	OnCorner
	AtTop
	AtLeft
	AtBottom
	AtRight
	AtTopLeft

	Outside = AtTop | AtLeft | AtBottom | AtRight
)

// site returns the sort of a place, or 0 if no clue can stand there.
func (b *Board) site(p Place) Site {
	inRow, inColumn := b.Inside(Place{p.Y, 1}), b.Inside(Place{1, p.X})
	switch {
	case b.Inside(p) && p.IsCell():
		return InCell
	case b.Inside(p) && p.IsEdge():
		return OnEdge
	case b.Inside(p):
		return OnCorner
	case !p.IsCell() || b.index(p) == 0:
		return 0
	case inColumn && p.Y < 0:
		return AtTop
	case inColumn:
		return AtBottom
	case inRow && p.X < 0:
		return AtLeft
	case inRow:
		return AtRight
	case p == Cell(-1, -1):
		return AtTopLeft
	}
	return 0
}

func (k *Kind) sites() Site { return cmp.Or(k.On, InCell) }

func (k *Kind) covers(b *Board, c Clue) bool {
	signed := c.Sign == 0 && k.Signs == "" || strings.ContainsRune(k.Signs, c.Sign)
	return signed && k.sites()&b.site(c.At) != 0
}

// kindOf returns the genre's kind for a clue, or nil if it has none like it.
func (b *Board) kindOf(c Clue) *Kind {
	for i := range b.Genre.Clues {
		if k := &b.Genre.Clues[i]; k.covers(b, c) {
			return k
		}
	}
	return nil
}

// Put prints a clue on the board, over any other in its place.
func (b *Board) Put(c Clue) {
	if i := b.index(c.At); i > 0 {
		b.clues[i] = &c
	}
}

// erase takes away the clue in a place, if there is one.
func (b *Board) erase(p Place) { b.clues[b.index(p)] = nil }

// Clued reports whether a place has a clue.
func (b *Board) Clued(p Place) bool { return b.clues[b.index(p)] != nil }

// ClueAt returns the clue in a place. Where there is none, it has no numbers and no sign.
func (b *Board) ClueAt(p Place) Clue {
	if c := b.clues[b.index(p)]; c != nil {
		return *c
	}
	return Clue{At: p}
}

// Clues returns the clues of some kinds in reading order, or all if no kind is given.
func (b *Board) Clues(kinds ...Kind) []Clue {
	wanted := func(i int) bool {
		c := b.clues[i]
		return c != nil && (kinds == nil || slices.ContainsFunc(kinds, func(k Kind) bool { return k.covers(b, *c) }))
	}
	return gather(len(b.clues), wanted, func(i int) Clue { return *b.clues[i] })
}

// Name names a clue as a player would, such as "the 3 at r1c2".
func (b *Board) Name(c Clue) string {
	k := b.kindOf(c)
	name := k.Name
	if name == "" {
		name = k.text(c)
	}
	return "the " + name + " " + b.where(c.At)
}

// where says where a place is, such as "at r1c2" or "above column 3".
func (b *Board) where(p Place) string {
	switch b.site(p) {
	case AtTop:
		return fmt.Sprint("above column ", p.Column()+1)
	case AtBottom:
		return fmt.Sprint("below column ", p.Column()+1)
	case AtLeft:
		return fmt.Sprint("left of row ", p.Row()+1)
	case AtRight:
		return fmt.Sprint("right of row ", p.Row()+1)
	}
	return "at " + p.String()
}
