package checkers

import (
	"fmt"
	"strings"

	"github.com/cluesat/cluesat/puzzles/internal/squares"
)

func spell(b Board) string { return fmt.Sprintf("%d\n%s\n", len(b), strings.Join(b, "\n")) }

func format(_ Board, c Capture) string { return c.String() }

// String joins the squares' names with dashes.
func (c Capture) String() string { return squares.Format(c, '-') }
