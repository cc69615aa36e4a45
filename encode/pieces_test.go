package encode_test

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// pieceSize counts the nodes that used edges join to a node.
func (n randomNetwork) pieceSize(m sat.Model, node int) int {
	joined := uint(1) << node
	for range n.nodes {
		for _, e := range n.edges {
			if ends := uint(1)<<e.A | 1<<e.B; m.Holds(e.Used) && joined&ends != 0 {
				joined |= ends
			}
		}
	}
	return bits.OnesCount(joined)
}

func (n randomNetwork) unequalNeighbours(m sat.Model) bool {
	return !slices.ContainsFunc(n.edges, func(e encode.Edge) bool {
		return !m.Holds(e.Used) && n.pieceSize(m, e.A) == n.pieceSize(m, e.B)
	})
}

func TestPiecesAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 200 {
		n := newRandomNetwork(random)
		n.edges = slices.DeleteFunc(n.edges, func(e encode.Edge) bool { return e.A == e.B })
		sizes := []int{random.IntN(5), 1 + random.IntN(8)}
		n.check(t, "size", func(m sat.Model) bool {
			return n.pieceSize(m, 0) == sizes[0] && n.pieceSize(m, len(n.nodes)-1) != sizes[1]
		},
			func(b *encode.Builder) {
				p := b.Pieces(len(n.nodes), n.edges, sizes...)
				b.Clause(p.Has(0, sizes[0]))
				b.Clause(-p.Has(len(n.nodes)-1, sizes[1]))
			})
		n.check(t, "unequal", n.unequalNeighbours, func(b *encode.Builder) { b.UnequalNeighbours(b.Pieces(len(n.nodes), n.edges, sizes...)) })
	}
}

func TestUnequalPiecesOfSquareGrid(t *testing.T) {
	n := randomNetwork{nodes: make([]sat.Lit, 9)}
	n.edges = lattice(3, func() sat.Lit { n.vars++; return sat.Lit(n.vars) })
	n.check(t, "fillings", n.unequalNeighbours, func(b *encode.Builder) { b.UnequalNeighbours(b.Pieces(9, n.edges, 1, 2, 4, 7)) })
}

func TestAnUnusedEdgeWithinAPieceIsCutByItsShortestCycle(t *testing.T) {
	var used []sat.Lit
	built, err := encode.Build(t.Context(), encode.Settings{}, func(b *encode.Builder) {
		used = b.Bools(6)
		var edges []encode.Edge
		for i, ends := range [][2]int{{0, 1}, {1, 2}, {0, 2}, {2, 3}, {3, 4}, {4, 0}} {
			edges = append(edges, encode.Edge{A: ends[0], B: ends[1], Used: used[i]})
		}
		b.UnequalNeighbours(b.Pieces(5, edges))
	})
	if err != nil {
		t.Fatal(err)
	}
	cuts := built.Lazy[len(built.Lazy)-1].Cuts(sat.Model{false, true, true, true, true, true})
	if want := []sat.Lit{-used[1], -used[2], used[0]}; len(cuts) != 1 || !slices.Equal(cuts[0], want) {
		t.Errorf("the cuts are %v, not just %v", cuts, want)
	}
}
