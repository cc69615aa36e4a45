// Package squares serves the puzzles whose answer is a list of squares.
package squares

import (
	"image"
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
)

// Format writes the squares' names on one line, with a mark between them.
func Format(list []puzzlekit.Square, between byte) string {
	var corner puzzlekit.Square // has the longest name
	for _, q := range list {
		corner.Column, corner.Row = max(corner.Column, q.Column), max(corner.Row, q.Row)
	}
	var name [32]byte
	text := make([]byte, 0, len(list)*(len(corner.Append(name[:0]))+1))
	for i, q := range list {
		if i > 0 {
			text = append(text, between)
		}
		text = q.Append(text)
	}
	return string(text)
}

// Parse reads the names of squares, which may also be joined by any of the marks.
func Parse(line puzzlekit.Span, marks string) (list []puzzlekit.Square, err error) {
	fields, n := line.Blanking(marks).FieldsSeq(), 0
	for range fields {
		n++
	}
	list = slices.Grow(list, n) // growing step by step would take five times the memory
	for field := range fields {
		q, err := field.Square()
		if err != nil {
			return nil, err
		}
		list = append(list, q)
	}
	return list, nil
}

// FromPoints returns the squares in column X and row Y, or nil for nil.
func FromPoints(points []image.Point) []puzzlekit.Square {
	if points == nil {
		return nil
	}
	list := make([]puzzlekit.Square, len(points))
	for i, p := range points {
		list[i] = puzzlekit.Square{Column: p.X, Row: p.Y}
	}
	return list
}
