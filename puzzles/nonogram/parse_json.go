package nonogram

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

func isJSON(l puzzlekit.Span) bool {
	return strings.HasPrefix(l.Text, "{") || strings.HasPrefix(l.Text, "[")
}

// parseJSON reads an object with a list of rows and one of columns, or just the
// two lists in that order. It splits a list of objects into a puzzle each.
func parseJSON(s *puzzlekit.Scanner) (Clues, error) {
	head, _ := s.Peek()
	src := &source{s: s}
	var document json.RawMessage
	if err := json.NewDecoder(src).Decode(&document); err != nil {
		return Clues{}, src.rest().Errorf("bad JSON: %v", err)
	}
	src.close()
	p := jsonPuzzle{s: s, head: head, colours: newLegend("0", "black"), parts: map[string]json.RawMessage{}}
	c, err := p.read(document)
	if placed, ok := errors.AsType[*puzzlekit.Error](err); ok {
		return Clues{}, placed
	} else if err != nil {
		return Clues{}, head.Errorf("%v", err)
	}
	return c, nil
}

// A jsonPuzzle gathers the parts of one puzzle, under the names that jsonRole gives.
type jsonPuzzle struct {
	s       *puzzlekit.Scanner
	head    puzzlekit.Span
	colours *legend
	parts   map[string]json.RawMessage
}

// jsonRole returns the usual name for a member, which programs spell in many ways.
func jsonRole(key string, value json.RawMessage) string {
	key = strings.NewReplacer("_", "", "-", "", " ", "").Replace(strings.ToLower(key))
	for _, suffix := range []string{"clues", "hints", "constraints"} {
		key = strings.TrimSuffix(key, suffix)
	}
	isNumber := puzzlekit.StartsWithDigit(puzzlekit.Span{Text: string(value[:1])})
	switch key {
	case "rows", "row", "ver", "left":
		if isNumber {
			return "height"
		}
		return "rows"
	case "columns", "column", "cols", "col", "hor", "top":
		if isNumber {
			return "width"
		}
		return "columns"
	case "name":
		return "title"
	case "", "puzzle", "puzzles":
		return "clues"
	}
	return key
}

func (p *jsonPuzzle) read(document json.RawMessage) (Clues, error) {
	var list []json.RawMessage
	switch isList := json.Unmarshal(document, &list) == nil; {
	case isList && len(list) > 0 && list[0][0] == '{':
		var others []puzzlekit.Span
		for _, other := range list[1:] {
			others = append(others, p.head.Reworded(string(other)))
		}
		p.s.Unread(others...)
		return p.read(list[0])
	case isList && len(list) == 2:
		p.parts["rows"], p.parts["columns"] = list[0], list[1]
	case document[0] == '{':
		if err := p.gather(document); err != nil {
			return Clues{}, err
		}
	}
	if inner := p.parts["clues"]; inner != nil {
		delete(p.parts, "clues")
		return p.read(inner)
	}
	var typed string
	if json.Unmarshal(p.parts["instance"], &typed) == nil && p.parts["rows"] == nil { // as generate writes it
		for record, err := range puzzlekit.Records(puzzlekit.NewScanner(p.s.Name(), strings.NewReader(typed)), parse) {
			if !record.Last {
				break
			}
			return record.Value, err
		}
	}
	rows, err := p.lines("rows", "height")
	if err != nil {
		return Clues{}, err
	}
	columns, err := p.lines("columns", "width")
	if err != nil {
		return Clues{}, err
	}
	return parseClues(rows, columns, p.colours)
}

// gather takes the members of an object in turn, since a map would hide a repeated key.
func (p *jsonPuzzle) gather(object json.RawMessage) error {
	d := json.NewDecoder(bytes.NewReader(object))
	var unknown []string
	for _, err := d.Token(); d.More(); {
		key, keyErr := d.Token()
		var value json.RawMessage
		if err = errors.Join(err, keyErr, d.Decode(&value)); err != nil {
			return err
		}
		switch role := jsonRole(fmt.Sprint(key), value); {
		case role == "title":
			var title string
			if json.Unmarshal(value, &title) == nil {
				p.s.SetTitle(title)
			}
		case role == "clues" && value[0] == '"': // the kind of puzzle
		case p.parts[role] != nil:
			return fmt.Errorf("this puzzle gives its %s twice", role)
		case slices.Contains([]string{"rows", "columns", "width", "height", "clues", "instance"}, role):
			p.parts[role] = value
		case givesColoursOfRuns(role):
			return fmt.Errorf(`the colours in %.30q are not read; put each after its run, as in ["3r", "1b"]`, key)
		case !isCaption(role):
			unknown = append(unknown, fmt.Sprintf("%.30q", key))
		}
	}
	if len(unknown) > 0 && p.parts["instance"] == nil {
		p.s.NoteOncef("passed over the keys %.200s", strings.Join(unknown, ", "))
	}
	return nil
}

// givesColoursOfRuns knows keys such as rowColors, without which the clues would be another puzzle.
func givesColoursOfRuns(role string) bool {
	what, _, found := strings.Cut(strings.Replace(role, "colour", "color", 1), "color")
	return found && slices.ContainsFunc([]string{"row", "col", "clue", "hint"}, func(name string) bool { return strings.HasPrefix(what, name) })
}

// lines returns the clues of the rows or of the columns, as they would be typed.
func (p *jsonPuzzle) lines(role, sizeRole string) ([]puzzlekit.Span, error) {
	var clues []any
	if json.Unmarshal(p.parts[role], &clues) != nil || len(clues) < 1 || len(clues) > maxSide {
		return nil, fmt.Errorf(`expected %q, a list of 1 to %d clues, as in {"rows": [[2], [1]], "columns": [[1], [2]]}`, role, maxSide)
	}
	if size := p.parts[sizeRole]; size != nil && strings.TrimSuffix(strings.Trim(string(size), `"`), ".0") != fmt.Sprint(len(clues)) {
		return nil, fmt.Errorf("the %s is %.30s, but there are %d %s", sizeRole, size, len(clues), role)
	}
	lines := make([]puzzlekit.Span, len(clues))
	for i, clue := range clues {
		runs, isList := clue.([]any)
		if !isList {
			runs = []any{clue}
		}
		var fields []string
		for _, run := range runs {
			switch run := run.(type) {
			case nil: // padding
			case float64:
				if run != 0 { // padding too
					fields = append(fields, fmt.Sprintf("%.10g", run))
				}
			case string:
				fields = append(fields, run)
			default:
				return nil, fmt.Errorf(`clue %d of the %s should be a list of runs, such as [3, 1] or ["3r", "1b"]`, i+1, role)
			}
		}
		lines[i] = p.head.Reworded(strings.Join(fields, " ")).Trim()
	}
	return lines, nil
}
