// Package squares holds what queens and knight share, since both answer with a
// list of squares on a rectangular board.
package squares

import (
	"fmt"
	"image"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
)

// Format writes the squares' names on one line.
func Format(list []puzzlekit.Square) string {
	text := make([]byte, 0, 4*len(list))
	for i, q := range list {
		if i > 0 {
			text = append(text, ' ')
		}
		text = q.Append(text)
	}
	return string(text)
}

// Parse reads the names of squares, which may also be joined by dashes or arrows.
func Parse(line puzzlekit.Span) (list []puzzlekit.Square, err error) {
	for field := range line.Blanking("->").FieldsSeq() {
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

// ParseSize reads a board's width and height.
func ParseSize(widthField, heightField puzzlekit.Span, maxSide int) (width, height int, err error) {
	if width, err = widthField.Int("the width", 1, maxSide); err == nil {
		height, err = heightField.Int("the height", 1, maxSide)
	}
	return width, height, err
}

// CheckSize refuses a board that ParseSize would.
func CheckSize(width, height, maxSide int) error {
	if min(width, height) < 1 || max(width, height) > maxSide {
		return fmt.Errorf("the board is %dx%d, but each side must be from 1 to %d", width, height, maxSide)
	}
	return nil
}

// SizeOf returns the board that a recipe asks for, which is a chessboard by default.
func SizeOf(r cluesat.Recipe, maxSide int) (width, height int, err error) {
	if r.Width == 0 && r.Height == 0 {
		return 8, 8, nil
	}
	if err := CheckSize(r.Width, r.Height, maxSide); err != nil {
		return 0, 0, cluesat.Usagef("%w", err)
	}
	return r.Width, r.Height, nil
}
