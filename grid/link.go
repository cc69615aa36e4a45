package grid

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// A Link says how a genre's boards are passed around as puzz.link links, or as Tatham's game IDs.
type Link struct {
	tatham bool
	games  []string
	parts  []Part
}

// A Part is one stretch of a link's body. It writes the board's share of that or,
// if the body is being read, puts it on the board.
type Part func(*Board, *link.Body)

// PuzzLink describes a genre's puzz.link links. Its names there are words, of
// which the first is written.
func PuzzLink(names string, parts ...Part) Link { return Link{false, strings.Fields(names), parts} }

// Tatham describes the IDs of one of Simon Tatham's games.
func Tatham(game string, parts ...Part) Link { return Link{true, []string{game}, parts} }

func (l Link) layout(b *Board) func(*link.Body) {
	return func(body *link.Body) {
		if b.Genre.Square {
			body.Square()
		}
		for _, part := range l.parts {
			part(b, body)
		}
	}
}

// linkFor returns the genre's way to read an address, if it has one.
func (g *Genre) linkFor(a link.Address) (Link, bool) {
	for _, l := range g.Links {
		if l.tatham == a.Tatham && (a.Game == "" || a.Game == g.Name || slices.Contains(l.games, a.Game)) {
			return l, true
		}
	}
	return Link{}, false
}

// claims reports whether a link names the genre.
func (g *Genre) claims(text string) bool {
	a, _ := link.Parse(text)
	_, ok := g.linkFor(a)
	return ok && a.Game != ""
}

// readLink returns the board in a link or game ID. A fault that has a place is a *[link.Error].
func (g *Genre) readLink(text string) (*Board, error) {
	a, err := link.Parse(text)
	if err != nil {
		return nil, err
	}
	l, ok := g.linkFor(a)
	switch {
	case !ok && a.Game == "":
		return nil, fmt.Errorf("this is the ID of one of Tatham's games, but %s is none of them", g.Name)
	case !ok:
		return nil, fmt.Errorf("this is a link to a puzzle of %.30q, not of %s", a.Game, g.Name)
	}
	b := g.NewBoard(a.Width, a.Height)
	if err := a.Read(l.layout(b)); err != nil {
		return nil, err
	}
	return b, b.Validate()
}

func (g *Genre) parseLink(line puzzlekit.Span) (*Board, error) {
	b, err := g.readLink(line.Text)
	if fault, placed := errors.AsType[*link.Error](err); placed {
		return nil, line.Slice(min(fault.Column-1, len(line.Text)), len(line.Text)).Errorf("%s", fault.Cause)
	} else if err != nil {
		return nil, line.Errorf("%v", err)
	}
	return b, nil
}

// Link returns the board as the first of its genre's links that can hold all of it, or "".
func (b *Board) Link() string {
	for _, l := range b.Genre.Links {
		text, err := link.Address{Game: l.games[0], Tatham: l.tatham, Width: b.Width, Height: b.Height}.Write(l.layout(b))
		if err != nil {
			continue
		}
		if again, err := b.Genre.readLink(text); err == nil && slices.Equal(again.contents(), b.contents()) {
			return text
		}
	}
	return ""
}

// contents lists what a link must not lose. It may move a clue within its room.
func (b *Board) contents() []string {
	contents, rooms := append(b.optionLines(), fmt.Sprint(b.Places(b.Wall))), b.RoomNumbers()
	for _, c := range b.Clues() {
		where := c.At.String()
		if b.Genre.Rooms && b.site(c.At) == InCell {
			where = fmt.Sprint(rooms[b.Ordinal(c.At)])
		}
		contents = append(contents, where+" "+b.clueText(c.At))
	}
	slices.Sort(contents)
	return contents
}
