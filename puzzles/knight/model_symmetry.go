package knight

import (
	"math/big"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/sat"
)

// A symmetry carries each square of the board to another.
type symmetry func(puzzlekit.Square) puzzlekit.Square

// symmetries returns the turns and reflections that leave the board and the start as
// they are, the identity first.
func symmetries(in Instance) (all []symmetry) {
	const acrossColumns, acrossRows, acrossDiagonal = 1, 2, 4
	for flips := range 8 {
		carry := func(q puzzlekit.Square) puzzlekit.Square {
			if flips&acrossColumns != 0 {
				q.Column = in.Width - 1 - q.Column
			}
			if flips&acrossRows != 0 {
				q.Row = in.Height - 1 - q.Row
			}
			if flips&acrossDiagonal != 0 {
				q.Column, q.Row = q.Row, q.Column
			}
			return q
		}
		keepsBoard := flips&acrossDiagonal == 0 || in.Width == in.Height
		if keepsBoard && (in.Start == nil || carry(*in.Start) == *in.Start) {
			all = append(all, carry)
		}
	}
	return all
}

// byImages lets one model stand for a tour and all its images. It takes the one whose
// variables come first in dictionary order.
func (c counting) byImages() encode.Classes {
	used := make(map[[2]int]sat.Lit, 2*len(c.moves))
	for _, m := range c.moves {
		used[[2]int{m.A, m.B}], used[[2]int{m.B, m.A}] = m.Used, m.Used
	}
	var images [][]sat.Lit
	for _, carry := range symmetries(c.in) {
		to := func(n int) int { return c.in.number(carry(c.in.square(n))) }
		var image []sat.Lit
		for _, m := range c.moves {
			image = append(image, used[[2]int{to(m.A), to(m.B)}])
		}
		for n := 0; n < len(c.first) && !c.in.Closed; n++ {
			image = append(image, c.first[to(n)])
		}
		images = append(images, image)
	}
	for _, image := range images[1:] {
		c.LexLessEq(bitsOf(images[0]), bitsOf(image))
	}
	size := func(m sat.Model) *big.Int {
		unchanged := 0
		for _, image := range images {
			if slices.EqualFunc(images[0], image, func(k, l sat.Lit) bool { return m.Holds(k) == m.Holds(l) }) {
				unchanged++
			}
		}
		return big.NewInt(int64(len(images) / unchanged))
	}
	return encode.Classes{Size: size}
}

func bitsOf(lits []sat.Lit) []encode.Int {
	bits := make([]encode.Int, len(lits))
	for i, l := range lits {
		bits[i] = encode.Bit(l)
	}
	return bits
}
