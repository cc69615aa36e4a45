package battleship

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// The words that may follow the fleet.
const (
	missWord     = "miss"
	hitWord      = "hit"
	sunkWord     = "sunk"
	touchingWord = "touching"
)

// keyword returns the word above that a field spells, or "".
func keyword(field puzzlekit.Span) string {
	switch strings.ToLower(strings.TrimSuffix(field.Text, ":")) {
	case missWord, "misses", "missed":
		return missWord
	case hitWord, "hits":
		return hitWord
	case sunkWord:
		return sunkWord
	case touchingWord:
		return touchingWord
	}
	return ""
}

// isShots tells a line of shots that was commented out from a title.
func isShots(line puzzlekit.Span) bool {
	for field := range line.FieldsSeq() {
		if _, _, err := parseEnds(field); err != nil && keyword(field) == "" {
			return false
		}
	}
	return true
}

// A statement is a keyword and the cells that follow it on its line.
type statement struct {
	keyword string // "" for the bare cells at the start of a line
	first   word
	cells   []Cell          // each once
	typed   map[Cell]string // for each of them; "" for one within a stretch
}

func (s statement) isEmpty() bool { return s.keyword == "" && len(s.cells) == 0 }

// shots reads all that follows the fleet. Bare cells are misses.
func (r *reader) shots(in *Instance) error {
	in.typed = map[Cell]string{}
	for previous := (statement{}); r.word.Text != ""; {
		followsCells := !r.startsALine && len(previous.cells) > 0
		s, err := r.statement(*in)
		if err != nil {
			return err
		}
		switch heads := previous.keyword == hitWord || previous.keyword == sunkWord; {
		case followsCells && len(s.cells) == 0 && s.keyword != touchingWord:
			return s.first.Errorf("%s should stand before its cells, as in hit B2", s.first.Quote())
		case s.keyword == "" && heads && len(previous.cells) == 0:
			return s.first.Errorf("%s could be a miss, or belong to the %s above; put that word on the same line", s.first.Quote(), previous.first.Quote())
		case s.keyword == "" && heads:
			r.scanner.NoteOncef("took line %d for misses, since it does not start with hit or sunk", s.first.Line())
		}
		if err := in.add(s); err != nil {
			return err
		}
		previous = s
	}
	return nil
}

func (r *reader) statement(in Instance) (statement, error) {
	s := statement{keyword: keyword(r.word.Span), first: r.word, typed: map[Cell]string{}}
	if s.keyword != "" {
		r.advance()
	}
	for s.isEmpty() || !r.startsALine && keyword(r.word.Span) == "" {
		r.word.Gap() // an empty spreadsheet cell among shots is harmless
		stretch, err := in.parseStretch(r.word.Span)
		if err != nil {
			return s, err
		}
		for c := range stretch.cells() {
			if _, seen := s.typed[c]; !seen {
				s.cells, s.typed[c] = append(s.cells, c), ""
			}
		}
		if stretch.Length == 1 {
			s.typed[stretch.Bow] = cmp.Or(s.typed[stretch.Bow], strings.Clone(r.word.Text))
		}
		r.advance()
	}
	return s, nil
}

func (in *Instance) add(s statement) error {
	in.Touching = in.Touching || s.keyword == touchingWord
	switch {
	case s.keyword == hitWord:
		in.Hits = appendNew(in.Hits, s.cells...)
	case s.keyword != sunkWord:
		in.Misses = appendNew(in.Misses, s.cells...)
		for c, text := range s.typed {
			in.typed[c] = cmp.Or(in.typed[c], text)
		}
	case len(s.cells) > 0:
		ship, straight := shipBetween(slices.MinFunc(s.cells, Cell.compare), slices.MaxFunc(s.cells, Cell.compare))
		if !straight || ship.Length != len(s.cells) || slices.ContainsFunc(s.cells, func(c Cell) bool { return !ship.covers(c) }) {
			return s.first.Errorf("sunk takes every cell of one straight ship, as in sunk B2 C2 D2 or sunk B2-D2; give each ship its own")
		}
		in.Sunk = appendNew(in.Sunk, ship)
	}
	return nil
}

func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// parseStretch reads a cell, or a straight row of cells such as B2-D2.
func (in Instance) parseStretch(field puzzlekit.Span) (Ship, error) {
	if strings.Trim(field.Text, "0123456789") == "" {
		return Ship{}, field.Errorf("%s is not a shot such as D2; the fleet goes on one line, and a further puzzle after a # line", field.Quote())
	}
	first, last, err := parseEnds(field)
	if err != nil {
		return Ship{}, field.Errorf("%s is not a shot, which is a column letter and a row number such as D2, nor the word hit, sunk or touching", field.Quote())
	}
	if !in.has(first) || !in.has(last) {
		return Ship{}, field.Errorf("the shot %s is off the board, which runs from A1 to %v", field.Quote(), in.cell(in.area()-1))
	}
	if first.compare(last) > 0 {
		first, last = last, first
	}
	stretch, straight := shipBetween(first, last)
	if !straight {
		return Ship{}, field.Errorf("the ends of %s are not in one row or column", field.Quote())
	}
	return stretch, nil
}

func parseEnds(field puzzlekit.Span) (first, last Cell, err error) {
	from, to := field, field
	if dash := strings.IndexAny(field.Text, "-:"); dash >= 0 {
		from, to = field.Slice(0, dash), field.Slice(dash+1, len(field.Text))
	}
	a, errA := from.Square()
	b, errB := to.Square()
	return Cell{a.Row, a.Column}, Cell{b.Row, b.Column}, cmp.Or(errA, errB)
}
