package battleship

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	waterMark     = '.'
	shipMark      = '#'
	missMark      = '!'
	undecidedMark = '?'
)

func spell(in Instance) string {
	lines := []string{strconv.Itoa(in.Size), spaced(in.Fleet)}
	if in.rows() != in.Size {
		lines[0] += "x" + strconv.Itoa(in.rows())
	}
	if len(in.Misses) > 0 {
		lines = append(lines, spaced(in.Misses))
	}
	if len(in.Hits) > 0 {
		lines = append(lines, hitWord+" "+spaced(in.Hits))
	}
	for _, s := range in.Sunk {
		lines = append(lines, sunkClue(s))
	}
	if in.Touching {
		lines = append(lines, touchingWord)
	}
	return strings.Join(lines, "\n")
}

func hitClue(c Cell) string { return hitWord + " " + c.String() }

func sunkClue(s Ship) string { return sunkWord + " " + spaced(slices.Collect(s.cells())) }

func spaced[T any](items []T) string { return strings.Trim(fmt.Sprint(items), "[]") }

// format follows the board with a list of the ships if they may touch, since the
// cells alone do not tell them apart.
func format(in Instance, p Placement) string {
	text := newBoardText(in)
	for _, s := range p {
		for c := range s.cells() {
			text.set(c, shipMark)
		}
	}
	if !in.Touching || len(p) == 0 {
		return text.String()
	}
	return text.String() + "\n" + spaced(slices.SortedFunc(slices.Values(p), func(a, b Ship) int { return a.Bow.compare(b.Bow) }))
}

// A boardText is the rows of a board, each with its line break.
type boardText struct {
	marks []byte
	width int
}

// newBoardText shows water and the misses.
func newBoardText(in Instance) boardText {
	row := append(bytes.Repeat([]byte{waterMark}, in.Size), '\n')
	text := boardText{bytes.Repeat(row, in.rows()), len(row)}
	for _, miss := range in.Misses {
		text.set(miss, missMark)
	}
	return text
}

func (t boardText) set(c Cell, mark byte) { t.marks[c.Row*t.width+c.Column] = mark }

func (t boardText) String() string { return string(t.marks[:len(t.marks)-1]) }

// describe puts the fleet in words, since its counts are easily taken for lengths.
func describe(in Instance) string {
	return fmt.Sprintf("%d columns and %d rows; %s", in.Size, in.rows(), strings.Join(fleetPhrases(in), " "))
}

// fleetPhrases returns the fleet in words, cut where a line may break.
func fleetPhrases(in Instance) []string {
	phrases, all := []string{""}, 0
	for i, ships := range slices.Backward(in.Fleet) {
		all += ships
		if ships > 0 {
			phrases = append(phrases, fmt.Sprintf("%d of length %d,", ships, i+1))
		}
	}
	switch all {
	case 0:
		return []string{"no ships"}
	case 1:
		phrases[0] = "1 ship:"
	default:
		phrases[0] = fmt.Sprintf("%d ships:", all)
	}
	if in.Touching {
		return append(phrases, "which may touch")
	}
	return append(phrases, "not touching")
}
