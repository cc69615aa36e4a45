package sudoku

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/table"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// readTyped reads a variant in the typed form: a grid with rules after it or before it, or rules alone.
func readTyped(s *puzzlekit.Scanner) (in Instance, ok bool, err error) {
	first, _ := s.PeekRaw(0)
	var rules variant.Text
	switch {
	case variant.IsRule(first):
		in, err = readRulesFirst(s, &rules)
	case rulesFollowGrid(s):
		in, err = readGridFirst(s, &rules)
	default:
		return in, false, nil
	}
	skipRemarks(s)
	if err != nil || rules.Empty() { // the rules were for a later grid
		return in, true, cmp.Or(err, validate(in))
	}
	v, err := rules.Variant(in.Givens.Side())
	if err == nil {
		in = in.with(s, v)
	}
	return in, true, err
}

// with adds rules to a grid, and tells of any that were not read.
func (in Instance) with(s *puzzlekit.Scanner, v *variant.Variant) Instance {
	if len(v.Unread) > 0 {
		s.Notef("did not read %s, which may stand for more rules", strings.Join(v.Unread, ", "))
	}
	if !v.IsClassic() {
		in.rules = v
	}
	return in
}

func readRulesFirst(s *puzzlekit.Scanner, rules *variant.Text) (in Instance, err error) {
	first, _ := s.PeekRaw(0)
	err = readRules(s, rules)
	if _, _, more := nextContent(s, 0); !more {
		side := cmp.Or(rules.Side(), 9)
		return Instance{Givens: make(Grid, side*side)}, err
	}
	in, gridErr := readGridFirst(s, rules)
	if _, more := s.Peek(); more {
		s.SkipPuzzle()
		return in, first.Errorf("these rules could be for one grid or for all that follow: put each grid's rules after it, or start each puzzle with a # line")
	}
	return in, cmp.Or(err, gridErr)
}

func readGridFirst(s *puzzlekit.Scanner, rules *variant.Text) (in Instance, err error) {
	skipSpacing(s)
	line, _ := s.PeekRaw(0)
	cells, beside := splitLine(line)
	if next, _, more := nextContent(s, 1); isSquare(cells) && (holdsGrid(line) || beside.Text != "" || !more || variant.IsRule(next)) {
		s.NextRaw()
		err = rules.Add(beside)
	} else {
		rows := rowReader(s)
		rows.AnySide = true
		cells, err = rows.Read()
	}
	sign, _, _ := nextContent(s, 0)
	apart := len(cells) > 0 && cells[len(cells)-1].Line()+1 < sign.Line()
	err = cmp.Or(err, readRules(s, rules))
	if next, more := peekLine(s, 0); more && next.Trim().Text != "" && apart && variant.IsRule(sign) {
		err = cmp.Or(err, sign.Errorf("these rules could be for the grid before them or after them: start each puzzle with a # line"))
	}
	if err != nil {
		return in, err
	}
	return readCells(s, cells)
}

// readRules reads lines of rules for as long as they come. Any words right below
// them are a rule too, so that one which is mistyped is never passed over.
func readRules(s *puzzlekit.Scanner, rules *variant.Text) (err error) {
	for {
		line, ahead, more := nextContent(s, 0)
		if !more || !variant.IsRule(line) && (ahead > 0 || rules.Empty() || !isHeading(line)) {
			return err
		}
		for range ahead + 1 {
			s.NextRaw()
		}
		err = cmp.Or(err, rules.Add(line))
		if rules.WantsRegions() {
			rules.SetRegions(readRegionRows(s))
		}
	}
}

// doubtHashBeforeRules keeps a comment such as "# cages" from parting a grid from its rules.
func doubtHashBeforeRules(s *puzzlekit.Scanner) {
	line, ahead, more := nextContent(s, 0)
	for !more && line.Text != "" {
		line, ahead, more = nextContent(s, ahead+1)
	}
	if more && ahead > 0 && variant.IsRule(line) {
		s.OpenEnded()
	}
}

// readRegionRows reads as many rows as the first has cells, or one line with them all.
func readRegionRows(s *puzzlekit.Scanner) (rows [][]puzzlekit.Span) {
	for height := 1; len(rows) < height; {
		line, ahead, more := nextContent(s, 0)
		if !more || variant.IsRule(line) {
			break
		}
		for range ahead + 1 {
			s.NextRaw()
		}
		rows = append(rows, table.Fields(line))
		if width := len(variant.Labels(rows[0])); width <= variant.MaxSide {
			height = width
		}
	}
	return rows
}

// rulesFollowGrid reports whether a grid may start here that has rules on its line or after it.
func rulesFollowGrid(s *puzzlekit.Scanner) bool {
	const mostLines = 2*variant.MaxSide + 4 // of a framed grid
	first, _ := s.PeekRaw(0)
	if hasLetter(first) || len(first.Fields(3)) == 2 { // or it has neither a rule nor a map of regions
		if cells, beside := splitLine(first); beside.Text != "" {
			return isSquare(cells)
		}
	}
	if !lettersAhead(s, mostLines) {
		return false
	}
	for line, ahead, more := nextContent(s, 0); more && ahead < mostLines; line, ahead, more = nextContent(s, ahead+1) {
		switch {
		case variant.IsRule(line):
			return ahead > 0
		case isHeading(line), ahead > 0 && holdsGrid(line):
			return false
		}
	}
	return false
}

// lettersAhead is a quick test of whether any of so many lines could be a rule. It
// stops at the next grid that is on one line, so that a stream is not held up.
func lettersAhead(s *puzzlekit.Scanner, lines int) bool {
	for n := range lines {
		switch line, more := s.PeekRaw(n); {
		case hasLetter(line):
			return true
		case !more, n > 0 && len(line.Text) >= classicCells && holdsGrid(line):
			return false
		}
	}
	return false
}

func hasLetter(line puzzlekit.Span) bool { return strings.ContainsFunc(line.Text, unicode.IsLetter) }

func isSquare(cells []puzzlekit.Span) bool {
	side := make(Grid, len(cells)).Side()
	return side >= variant.MinSide && side*side == len(cells)
}

// splitLine parts the cells on a line from any rules after them. A map of regions needs no word.
func splitLine(line puzzlekit.Span) (cells []puzzlekit.Span, rules puzzlekit.Span) {
	if fields := line.Fields(3); len(fields) == 2 && len(fields[0].Text) >= longField && len(fields[0].Text) == len(fields[1].Text) {
		if isRegionMap(table.Characters(fields[1])) {
			return table.Characters(fields[0]), line.Reworded("regions " + fields[1].Text)
		}
	}
	before, rules := variant.CutRules(line)
	return table.Cells(table.Fields(before)), rules
}
