package fpuzzles

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/lzstring"
)

// MaxDocument is the most bytes that a document may have.
const MaxDocument = 4 << 20

// packedStart is how lz-string packs the {" that a document starts with.
const packedStart = "N4Ig"

// Link returns the address at which f-puzzles opens a puzzle.
func Link(p Puzzle) string {
	return "https://f-puzzles.com/?load=" + lzstring.Compress(string(Write(p)))
}

const makerSite = "sudokumaker.app"

// IsLink reports whether a text is an address at f-puzzles, at SudokuPad or at a
// site like them, or just the data of one.
func IsLink(text string) bool {
	return isAt(text, "f-puzzles.com", "sudokupad.app", "svencodes.com", "crackingthecryptic.com", "cracking-the-cryptic.web.app", makerSite) ||
		strings.HasPrefix(text, "http") && strings.Contains(text, "fpuzzles"+packedStart) ||
		strings.HasPrefix(withoutFormat(text), packedStart)
}

func isAt(text string, sites ...string) bool {
	_, address, hasScheme := strings.Cut(text, "://")
	if !hasScheme {
		address = text
	}
	host, _, hasPath := strings.Cut(address, "/")
	return hasPath && slices.ContainsFunc(sites, func(site string) bool { return strings.HasSuffix(strings.ToLower(host), site) })
}

func withoutFormat(id string) string {
	return strings.TrimPrefix(strings.TrimPrefix(id, "fpuzzles"), "fpuz")
}

// ReadLink reads the puzzle in a link.
func ReadLink(link string) (Puzzle, error) {
	data, err := dataOf(link)
	if err != nil {
		return Puzzle{}, err
	}
	// Mail and chat programs escape some characters, or turn a plus into a space.
	data, _, _ = strings.Cut(strings.NewReplacer("?", "&", "#", "&").Replace(data), "&")
	if plain, err := url.PathUnescape(data); err == nil {
		data = plain
	}
	document, err := lzstring.Decompress(strings.NewReplacer(" ", "+", "-", "/").Replace(data), MaxDocument)
	if err != nil {
		return Puzzle{}, fmt.Errorf("the link cannot be read: %w", err)
	}
	return Read([]byte(document))
}

func dataOf(link string) (string, error) {
	if data := withoutFormat(link); strings.HasPrefix(data, packedStart) {
		return data, nil
	}
	if isAt(link, makerSite) {
		return "", errors.New("SudokuMaker's links are not read: use the puzzle's f-puzzles link, or type its rules")
	}
	// The data may hold any of these by chance, so the first one counts.
	for i := range link {
		rest := link[i:]
		switch {
		case strings.HasPrefix(rest, "load="):
			return withoutFormat(strings.TrimPrefix(rest, "load=")), nil
		case strings.HasPrefix(rest, "/fpuz"), strings.HasPrefix(rest, "=fpuz"):
			return withoutFormat(rest[1:]), nil
		case strings.HasPrefix(rest, "/scl"), strings.HasPrefix(rest, "=scl"), strings.HasPrefix(rest, "/ctc"), strings.HasPrefix(rest, "=ctc"):
			return "", errors.New("this SudokuPad link holds a drawing, not rules: use the puzzle's f-puzzles link, or type its rules")
		}
	}
	return "", errors.New("this short link needs its site's server, and nothing is fetched: use the long link, which has `load=` or `fpuzzles` in it")
}
