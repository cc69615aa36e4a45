package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Tapa is one shaded wall, whose runs around each clue are told.
var Tapa = &grid.Genre{
	Name: "tapa", Family: grid.ShadingFamily, Summary: "shade a wall that winds around the clues",
	Cells: grid.Shading,
	Clues: []grid.Kind{runLengths},
	Rules: []grid.Rule{
		grid.Connected(grid.Shaded),
		grid.No2x2(grid.Shaded),
		runLengths.Rule("a clue is unshaded, and gives the lengths of the shaded runs in the eight cells around it", runsAround),
		grid.NotBlank(),
	},
	Links:   []grid.Link{grid.PuzzLink("tapa", grid.Listing{Code: link.Runs, Values: 4}.Part)},
	Maker:   tapaMaker,
	Example: ". . . . ./. . . . 2/. . 3 . ./. . 4 . 3/. . . . .",
}

var runLengths = grid.Kind{Least: 0, Most: 8, Several: 4, Mark: grid.Always(grid.Unshaded), Look: drawCluster}

func runsAround(_ *grid.Board, c grid.Clue) grid.Constraint {
	var rings [][]int
	for pattern := range 1 << 8 {
		var ring [8]int
		for i := range ring {
			ring[i] = pattern >> i & 1
		}
		if tells(c.Numbers, appendRuns(make([]int, 0, 4), ring)) {
			rings = append(rings, slices.Clone(ring[:]))
		}
	}
	return grid.Table(rings, c.At.Ring()...)
}

// appendRuns adds to an empty list the lengths of the shaded runs in a ring. With none, it has one of length 0.
func appendRuns(lengths []int, ring [8]int) []int {
	start, length := max(slices.Index(ring[:], grid.Unshaded), 0), 0
	for i := range ring {
		length += ring[(start+i)%8]
		if length > 0 && (i == 7 || ring[(start+i+1)%8] == grid.Unshaded) {
			lengths, length = append(lengths, length), 0
		}
	}
	if len(lengths) == 0 {
		return append(lengths, 0)
	}
	return lengths
}

// tells reports whether a clue's numbers are the lengths, in any order.
func tells(numbers, lengths []int) bool {
	if len(numbers) != len(lengths) {
		return false
	}
	for _, n := range numbers {
		if i := slices.Index(lengths, n); i >= 0 {
			lengths = slices.Delete(lengths, i, i+1)
		} else if n != grid.Unknown {
			return false
		}
	}
	return true
}
