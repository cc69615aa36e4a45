package play

import (
	"slices"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// The colours of a hint's picture.
const (
	stepTint   draw.Color = 0x2fa84f
	reasonTint draw.Color = 0xf5b400
)

// Show pictures the marks with a hint: mistakes in red, or the step in green and
// its reasons in amber.
func (b *Board) Show(marks Marks, hint Hint) *draw.Picture {
	if hint.Step == nil {
		picture := b.Draw(marks)
		for _, spot := range hint.Mistakes {
			picture.Highlight(b.Spots[spot].Area, draw.Alert)
		}
		return picture
	}
	marks = slices.Clone(marks)
	marks[hint.Step.Spot] = hint.Step.Value
	picture := b.Draw(marks)
	for _, area := range hint.Step.Because {
		picture.Highlight(area, reasonTint)
	}
	picture.Highlight(b.Spots[hint.Step.Spot].Area, stepTint)
	return picture
}
