package sudoku

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/link"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/fpuzzles"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

const (
	puzzLinkName = "sudoku"
	tathamName   = "solo"
)

// claims reports whether a link is to a sudoku.
func claims(text string) bool {
	a, _ := link.Parse(text)
	return fpuzzles.IsLink(text) || a.Game == puzzLinkName || a.Game == tathamName
}

// link returns the instance at puzz.link if that has its size and rules, and otherwise at f-puzzles.
func (in Instance) link() string {
	side := in.Givens.Side()
	if in.rules == nil && slices.Contains([]int{4, 6, 9, 16, 25}, side) {
		var numbers []int
		for _, digit := range in.Givens {
			numbers = append(numbers, cmp.Or(int(digit), link.None))
		}
		text, _ := link.Address{Game: puzzLinkName, Width: side, Height: side}.Write(func(b *link.Body) {
			b.Values(link.Base16, len(numbers), &numbers)
		})
		return text
	}
	if side > variant.MaxSide || in.rules != nil && len(in.rules.Unread) > 0 {
		return ""
	}
	return fpuzzles.Link(fpuzzles.Puzzle{Variant: cmp.Or(in.rules, variant.New(side)), Givens: in.Givens})
}

// readAddress reads a line that is a link to a sudoku, or one of Tatham's IDs.
func readAddress(s *puzzlekit.Scanner) (in Instance, ok bool, err error) {
	line, _ := s.PeekRaw(0)
	text := strings.Trim(line.Typed(), `"'<>`)
	if !fpuzzles.IsLink(text) && (!link.Is(text) || !claims(text) && !isBareID(text)) {
		return in, false, nil
	}
	if _, _, more := nextContent(s, 1); more && len(text) < classicCells && fpuzzles.IsLink(text) && !startsLink(s, 1) {
		return in, false, nil // it only says where the next grid is from
	}
	s.NextRaw()
	read := readPencilLink
	if fpuzzles.IsLink(text) {
		read = fpuzzles.ReadLink
	}
	p, err := read(text)
	if fault, placed := errors.AsType[*link.Error](err); placed {
		at := min(strings.IndexByte(line.Text, text[0])+fault.Column-1, len(line.Text))
		return in, true, line.Slice(max(at, 0), len(line.Text)).Errorf("%s", fault.Cause)
	}
	return adopt(s, line, p, err)
}

func startsLink(s *puzzlekit.Scanner, n int) bool {
	line, _, _ := nextContent(s, n)
	return link.Is(line.Trim().Text)
}

// isBareID tells a game ID from a number and a grid with a colon between them.
func isBareID(text string) bool {
	parameters, description, _ := strings.Cut(strings.Replace(text, "#", ":#", 1), ":")
	return puzzlekit.StartsWithDigit(puzzlekit.Span{Text: parameters}) && strings.ContainsAny(parameters, "xj") && description != ""
}

// adopt makes an instance of what was read at a line.
func adopt(s *puzzlekit.Scanner, at puzzlekit.Span, p fpuzzles.Puzzle, err error) (Instance, bool, error) {
	if err != nil {
		return Instance{}, true, at.Errorf("%v", err)
	}
	if p.Title != "" && len(s.Titles()) == 0 {
		s.SetTitle(p.Title)
	}
	in := Instance{Givens: p.Givens}
	if p.Solution != nil {
		// Some rule then has another meaning than its usual one, or the puzzle was changed since.
		if err := check(Instance{Givens: p.Givens, rules: p.Variant}, p.Solution); err != nil {
			p.Skip(fmt.Sprintf("the stored solution (in which %v)", err))
		}
	}
	if p.Variant != nil {
		in = in.with(s, p.Variant)
	}
	if err := validate(in); err != nil {
		return in, true, at.Errorf("%v", err)
	}
	return in, true, nil
}

// readFPuzzles reads a JSON object whose grid has an object for each cell.
func readFPuzzles(s *puzzlekit.Scanner) (in Instance, ok bool, err error) {
	first, _ := s.PeekRaw(0)
	if !strings.HasPrefix(strings.TrimSpace(first.Text), "{") {
		return in, false, nil
	}
	ahead := &lookahead{s: s}
	var document json.RawMessage
	decoder := json.NewDecoder(ahead)
	if decoder.Decode(&document) != nil || !fpuzzles.Is(document) {
		return in, false, nil //nolint:nilerr // the reader of other JSON says what is wrong
	}
	for range ahead.lines {
		s.NextRaw()
	}
	p, err := fpuzzles.Read(document)
	if after := ahead.read + len(ahead.rest) - int(decoder.InputOffset()); strings.Trim(ahead.line[len(ahead.line)-after:], " \t,\n") != "" {
		err = errors.New("more follows this JSON on its last line; give each puzzle lines of its own")
	}
	return adopt(s, first, p, err)
}
