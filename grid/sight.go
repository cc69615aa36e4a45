package grid

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
)

// Sight demands that a clue's number count its own cell and the unshaded ones in
// a straight line from it, up to the first shaded cell in each direction.
func Sight(b *Board, c Clue) Constraint {
	if c.Number() == Unknown {
		return Constraint{}
	}
	var rays [4][]Place
	for i, d := range Directions {
		ray := b.Ray(c.At, d)
		rays[i] = ray[:min(len(ray), c.Number())]
	}
	others := c.Number() - 1
	return Constraint{
		Places: slices.Concat(rays[:]...),
		Post: func(m *Model) {
			seen := func(i int) encode.Int { return m.Leading(m.Are(Unshaded, rays[i]...)...) }
			down, across := m.AddUpTo(others+1, seen(0), seen(2)), m.AddUpTo(others+1, seen(1), seen(3))
			for n := range others + 2 {
				m.Equiv(down.AtLeast(n), across.AtMost(others-n))
			}
		},
		Judge: func(m *Marks) bool {
			sure, possible := 0, 0
			for _, ray := range rays {
				for i := 0; i < len(ray) && m.Is(ray[i], Unshaded); i++ {
					sure++
				}
				for i := 0; i < len(ray) && m.Can(ray[i], Unshaded); i++ {
					possible++
				}
			}
			return sure <= others && others <= possible
		},
	}
}
