package queens

import (
	"fmt"

	"github.com/cluesat/cluesat/puzzles/internal/squares"
)

func spell(in Instance) string {
	if in.Queens == usualQueens {
		return fmt.Sprintf("%d %d", in.Width, in.Height)
	}
	return fmt.Sprintf("%d %d %d", in.Width, in.Height, in.Queens)
}

func format(_ Instance, queens Placement) string { return squares.Format(queens, ' ') }
