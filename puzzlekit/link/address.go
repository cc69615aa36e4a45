// Package link reads and writes the two ways in which pencil puzzles are passed
// around: puzz.link addresses and the game IDs of Simon Tatham's puzzles.
//
// [Parse] takes an address apart. What its body holds depends on the genre, which
// says so in one function over a [Body]. That function both reads and writes:
//
//	layout := func(b *link.Body) {
//		b.Flag('f', &full)
//		b.Values(link.Circles, b.Width*b.Height, &pearls)
//	}
//	err := address.Read(layout)
//	text, err := link.Address{Game: "mashu", Width: 5, Height: 5}.Write(layout)
//
// The formats are those of github.com/robx/pzprjs and of Tatham's games. Nothing is fetched.
package link

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"
)

// maxSide is the most cells that a board may have in a row or a column.
const maxSide = 100

// An Address is a link or a game ID, taken apart.
type Address struct {
	// Game is the genre as the address names it. A bare game ID names none.
	Game string

	// Tatham is set for a game ID, and not for a puzz.link address.
	Tatham bool

	// Width and Height are the same if a game ID gives just one number.
	Width, Height int

	flags, body part
}

// A part is a piece of an address that knows its place.
type part struct {
	text   string
	offset int
}

func (p part) from(i int) part { return part{p.text[i:], p.offset + i} }

func (p part) cut(separator string) (before, after part, found bool) {
	i := strings.Index(p.text, separator)
	if i < 0 {
		return p, p.from(len(p.text)), false
	}
	return part{p.text[:i], p.offset}, p.from(i + len(separator)), true
}

// span splits p after its leading run of the given characters.
func (p part) span(characters string) (run, rest part) {
	n := len(p.text) - len(strings.TrimLeft(p.text, characters))
	return part{p.text[:n], p.offset}, p.from(n)
}

func (p part) errorf(format string, args ...any) *Error {
	return &Error{p.offset + 1, fmt.Sprintf(format, args...)}
}

// An Error is a fault in an address, and its place.
type Error struct {
	Column int // from 1
	Cause  string
}

func (e *Error) Error() string { return fmt.Sprintf("column %d: %s", e.Column, e.Cause) }

const (
	digits = "0123456789"
	lower  = "abcdefghijklmnopqrstuvwxyz"
	upper  = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// Is reports whether text is meant as a web address or a game ID, well formed or not.
func Is(text string) bool {
	text = strings.TrimSpace(text)
	_, _, isID := splitID(part{text: text})
	return isID || isWeb(text)
}

func isWeb(text string) bool {
	page, _, hasQuery := strings.Cut(text, "?")
	scheme, _, _ := strings.Cut(strings.ToLower(text), "://")
	return scheme == "http" || scheme == "https" ||
		hasQuery && (strings.HasSuffix(page, "/p") || strings.HasSuffix(page, "/p.html"))
}

// Parse takes apart a puzz.link address, under any of its hosts, or a game ID. An
// ID may stand alone, after its game's name and a colon, or in the address of
// its game's web page. Errors are of type [*Error].
func Parse(text string) (Address, error) {
	_, whole := part{text: strings.TrimRight(text, " \t\r\n")}.span(" \t")
	if !isWeb(whole.text) {
		return parseID(whole)
	}
	page, fragment, _ := whole.cut("#")
	if _, name, isTatham := page.cut("/puzzles/js/"); isTatham {
		a, err := parseID(unescaped(fragment))
		a.Game = strings.TrimSuffix(name.text, ".html")
		return a, err
	}
	if strings.Contains(page.text, "penpa") {
		return Address{}, whole.errorf("a Penpa+ link holds a drawing, not rules: give a puzz.link link, or type the puzzle")
	}
	_, query, _ := page.cut("?")
	if !strings.Contains(query.text, "/") {
		query = unescaped(query) // as social sites pass it on
	}
	for query.text != "" {
		var field part
		field, query, _ = query.cut("&")
		if game, rest, found := field.cut("/"); found && !strings.Contains(game.text, "=") {
			return parseQuery(game, rest)
		}
	}
	return Address{}, whole.errorf("this address holds no puzzle, as https://puzz.link/p?GENRE/WIDTH/HEIGHT/BODY would, and nothing is ever fetched")
}

func unescaped(p part) part {
	if text, err := url.PathUnescape(p.text); err == nil {
		p.text = text
	}
	return p
}

// parseQuery reads GAME/[v:VARIANT/][FLAGS/]WIDTH/HEIGHT/BODY.
func parseQuery(game, rest part) (a Address, err error) {
	if strings.HasPrefix(game.text, "pzprv") {
		return a, game.errorf("this link holds a saved game: export the puzzle from its page as a URL")
	}
	a.Game = strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(game.text), "_edit"), "_play")
	if strings.HasPrefix(rest.text, "v:") {
		return a, rest.errorf("v: marks a variant, whose other rules the link does not state")
	}
	if number, _ := rest.span(digits + "-"); number.text == "" {
		a.flags, rest, _ = rest.cut("/")
	}
	width, rest, _ := rest.cut("/")
	height, body, _ := rest.cut("/")
	a.body = part{strings.TrimRight(body.text, "/="), body.offset}
	return a, a.setSize(width, height)
}

// splitID finds [GAME:]PARAMS before the colon or the hash of a game ID.
func splitID(id part) (game, params part, ok bool) {
	if name, rest := id.span(lower); name.text != "" && strings.HasPrefix(rest.text, ":") {
		game, id = name, rest.from(1)
	}
	size, _ := id.span(digits)
	params, rest := id.span(digits + lower + upper + ".")
	ok = size.text != "" && strings.IndexAny(rest.text, ":#") == 0 && !strings.ContainsAny(rest.text, " \t\n")
	return game, params, ok
}

func parseID(id part) (Address, error) {
	game, params, ok := splitID(id)
	if !ok {
		return Address{}, id.errorf("this is neither a puzz.link link nor a game ID such as 7x7:DESCRIPTION")
	}
	rest := id.from(params.offset - id.offset + len(params.text))
	if rest.text[0] == '#' {
		return Address{}, rest.errorf("a random seed needs the game's own generator: copy the game ID, which has a colon, from Game > Specific")
	}
	a := Address{Game: game.text, Tatham: true, body: rest.from(1)}
	width, flags := params.span(digits)
	height := width
	if strings.HasPrefix(flags.text, "x") {
		if number, after := flags.from(1).span(digits); number.text != "" {
			height, flags = number, after
		}
	}
	a.flags = flags
	return a, a.setSize(width, height)
}

func (a *Address) setSize(width, height part) error {
	var widthErr, heightErr error
	a.Width, widthErr = sideLength("width", width)
	a.Height, heightErr = sideLength("height", height)
	return cmp.Or(widthErr, heightErr)
}

func sideLength(name string, p part) (int, error) {
	if number, rest := p.span(digits); number.text == "" || rest.text != "" {
		return 0, rest.errorf("the board's %s should be a number here", name)
	}
	n, _ := strconv.Atoi(p.text) // too many digits give the largest int
	if n < 1 || n > maxSide {
		return 0, p.errorf("the board's %s must be from 1 to %d", name, maxSide)
	}
	return n, nil
}
