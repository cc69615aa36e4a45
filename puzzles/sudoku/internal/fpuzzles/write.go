package fpuzzles

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

type object = map[string]any

// Write returns the document for a puzzle. What was not read is not in it.
func Write(p Puzzle) []byte {
	w := writer{p, object{"size": p.Side}, make([]object, len(p.Givens))}
	boxes := variant.New(p.Side).Regions
	for cell, digit := range p.Givens {
		w.squares[cell] = object{}
		if digit != 0 {
			w.squares[cell] = object{"value": digit, "given": true}
		}
		if region := p.Regions[cell]; region == variant.NoRegion {
			w.squares[cell]["region"] = nil
		} else if region != boxes[cell] {
			w.squares[cell]["region"] = region
		}
	}
	for _, c := range p.Clues {
		w.writeClue(c)
	}
	w.keys["grid"] = slices.Collect(slices.Chunk(w.squares, p.Side))
	document, _ := json.Marshal(w.keys) // plain maps and lists cannot fail
	// Other programs know a link by how its data starts, which is with the size.
	size := fmt.Sprintf(`"size":%d`, p.Side)
	return []byte("{" + size + "," + strings.Replace(string(document[1:]), ","+size, "", 1))
}

type writer struct {
	Puzzle
	keys    object
	squares []object
}

func (w writer) add(key string, value any) {
	list, _ := w.keys[key].([]any)
	w.keys[key] = append(list, value)
}

func name(p variant.Place) string { return strings.ToUpper(p.String()) }

func (w writer) writeClue(c variant.Clue) {
	var cells []string
	for _, cell := range c.Cells {
		cells = append(cells, name(w.PlaceOf(cell)))
	}
	it := object{"cells": cells}
	switch kind, layout := c.Kind, c.Kind.Layout(); {
	case kind == variant.NegativeRatio || kind == variant.NegativeXV:
		w.add(kind.Key(), strings.TrimPrefix(kind.String(), "negative-"))
		return
	case layout == variant.Everywhere:
		w.keys[kind.Key()] = true
		return
	case kind == variant.Candidates:
		w.limit(c.Cells[0], c.Numbers)
		return
	case kind == variant.Quadruple:
		it["values"] = c.Numbers
	case kind == variant.X || kind == variant.V:
		it["value"] = strings.ToUpper(kind.String())
	case kind == variant.Clone:
		it = object{"cells": cells[:len(cells)/2], "cloneCells": cells[len(cells)/2:]}
	case kind == variant.Arrow:
		bulb, shaft := cells[:c.Numbers[0]], cells[c.Numbers[0]:]
		it = object{"cells": bulb, "lines": [][]string{append([]string{name(w.PlaceOf(w.ShaftStart(c)))}, shaft...)}}
	case layout == variant.Line:
		it = object{"lines": [][]string{cells}}
	case layout == variant.Outside || layout == variant.Slant:
		it = w.outside(c, cells)
	case layout == variant.OneCell && !strings.HasSuffix(kind.Key(), "indexer"):
		it = object{"cell": cells[0]}
	}
	if number := w.Shown(c); number != "" {
		it["value"] = number
	}
	w.add(c.Kind.Key(), it)
	w.picture(c, it)
}

// limit adds given pencil marks to a cell, which may have some already.
func (w writer) limit(cell int, digits []int) {
	if earlier, ok := w.squares[cell]["givenPencilMarks"].([]int); ok {
		digits = slices.DeleteFunc(slices.Clone(digits), func(digit int) bool { return !slices.Contains(earlier, digit) })
	}
	w.squares[cell]["givenPencilMarks"] = digits
}

func (w writer) outside(c variant.Clue, cells []string) object {
	at, step := w.Outlook(c)
	for direction, diagonal := range directions() {
		if step == diagonal {
			return object{"cell": name(at), "cells": cells, "direction": direction}
		}
	}
	return object{"cell": name(at)}
}

// picture draws a clue that f-puzzles and SudokuPad show only with an extension.
func (w writer) picture(c variant.Clue, it object) {
	colour := fmt.Sprintf("#%06X", uint32(c.Kind.Colour()))
	switch c.Kind {
	case variant.Arrow, variant.Thermometer, variant.Palindrome, variant.Between:
	case variant.XSum, variant.Skyscraper:
		w.add("text", object{"cells": []any{it["cell"]}, "value": strconv.Itoa(c.Numbers[0]), "fontC": "#000000", "size": 0.7})
	case variant.RowIndexer, variant.ColumnIndexer, variant.BoxIndexer:
		w.add("cage", object{"cells": it["cells"], "outlineC": colour, "fontC": "#000000"})
	default:
		if c.Kind.Layout() == variant.Line {
			w.add("line", object{"lines": it["lines"], "outlineC": colour, "width": 0.25})
		}
		for _, end := range c.MarkedEnds() {
			w.add("circle", object{"cells": []string{name(w.PlaceOf(end))}, "baseC": "#FFFFFF", "outlineC": colour, "width": 0.8, "height": 0.8})
		}
	}
}
