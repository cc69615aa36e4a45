package knight

import (
	"fmt"

	"github.com/cluesat/cluesat/puzzles/internal/squares"
)

func spell(in Instance) string {
	text := fmt.Sprintf("%d %d", in.Width, in.Height)
	if in.Start != nil {
		text += " " + in.Start.String()
	}
	if in.Closed {
		text += " " + closedWord
	}
	return text
}

func format(_ Instance, tour Tour) string { return squares.Format(tour, ' ') }
