package encode_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// A randomNetwork draws its literals from a few variables and the constants, so
// that some are shared or opposite.
type randomNetwork struct {
	vars         int
	nodes, roots []sat.Lit
	edges        []encode.Edge
}

func newRandomNetwork(random *rand.Rand) randomNetwork {
	n := randomNetwork{vars: 1 + random.IntN(8)}
	lit := func(constant sat.Lit) sat.Lit {
		if random.IntN(3) == 0 {
			return constant
		}
		return sat.Lit((1 + random.IntN(n.vars)) * (1 - 2*random.IntN(2)))
	}
	for range 1 + random.IntN(8) {
		n.nodes, n.roots = append(n.nodes, lit(sat.Bool(random.IntN(4) > 0))), append(n.roots, lit(sat.False))
	}
	for range random.IntN(2*len(n.nodes) + 1) {
		n.edges = append(n.edges, encode.Edge{A: random.IntN(len(n.nodes)), B: random.IntN(len(n.nodes)), Used: lit(sat.True)})
	}
	return n
}

// reaches reports whether a flood from the nodes that start picks covers all that are on.
func (n randomNetwork) reaches(m sat.Model, on []bool, start func(node int) bool) bool {
	wet := make([]bool, len(on))
	for node := range on {
		wet[node] = on[node] && start(node)
	}
	for range on {
		for _, e := range n.edges {
			if m.Holds(e.Used) && on[e.A] && on[e.B] && wet[e.A] != wet[e.B] {
				wet[e.A], wet[e.B] = true, true
			}
		}
	}
	return slices.Equal(wet, on)
}

func (n randomNetwork) onePiece(m sat.Model, on []bool) bool {
	return n.reaches(m, on, func(node int) bool { return node == slices.Index(on, true) })
}

func (n randomNetwork) trueNodes(m sat.Model) (on []bool) {
	for _, l := range n.nodes {
		on = append(on, m.Holds(l))
	}
	return on
}

func (n randomNetwork) isLoop(m sat.Model) bool {
	degrees, on := make([]int, len(n.nodes)), make([]bool, len(n.nodes))
	for _, e := range n.edges {
		if m.Holds(e.Used) {
			degrees[e.A]++
			degrees[e.B]++
			on[e.A], on[e.B] = true, true
		}
	}
	return !slices.ContainsFunc(degrees, func(d int) bool { return d != 0 && d != 2 }) && n.onePiece(m, on)
}

func (n randomNetwork) check(t *testing.T, what string, holds func(sat.Model) bool, post func(*encode.Builder)) {
	t.Helper()
	var want int64
	for values := range 1 << n.vars {
		m := make(sat.Model, n.vars)
		for v := range m {
			m[v] = values>>v&1 == 1
		}
		if holds(m) {
			want++
		}
	}
	// With no answer named, every variable counts, so each answer must be one model.
	checkBothForms(t, fmt.Sprint(what, n), want, func(b *encode.Builder) {
		b.Bools(n.vars)
		post(b)
	})
}

func TestConnectivityAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 400 {
		n := newRandomNetwork(random)
		n.check(t, "connected", func(m sat.Model) bool { return n.onePiece(m, n.trueNodes(m)) },
			func(b *encode.Builder) { b.Connected(n.nodes, n.edges) })
		n.check(t, "reachable", func(m sat.Model) bool {
			return n.reaches(m, n.trueNodes(m), func(node int) bool { return m.Holds(n.roots[node]) })
		}, func(b *encode.Builder) { b.Reachable(n.nodes, n.edges, n.roots) })
		n.check(t, "loop", n.isLoop, func(b *encode.Builder) { b.Loop(len(n.nodes), n.edges) })
	}
}

// lattice returns the edges of a square grid, each with the literal that used makes.
func lattice(side int, used func() sat.Lit) (edges []encode.Edge) {
	for node := range side * side {
		if node%side > 0 {
			edges = append(edges, encode.Edge{A: node - 1, B: node, Used: used()})
		}
		if node >= side {
			edges = append(edges, encode.Edge{A: node - side, B: node, Used: used()})
		}
	}
	return edges
}

// The counts are those of OEIS A140517 and A059525, and one more for the empty board.
func TestLoopsAndShapesOfSquareGrids(t *testing.T) {
	checkBothForms(t, "loops", 213+1, func(b *encode.Builder) { b.Loop(16, lattice(4, b.Bool)) })
	checkBothForms(t, "shapes", 218+1, func(b *encode.Builder) {
		b.Connected(b.Bools(9), lattice(3, func() sat.Lit { return sat.True }))
	})
}

// Of the eight sets of three cells in a row, only the two ends alone are apart.
func ExampleBuilder_Connected() {
	built, _ := encode.Build(context.Background(), encode.Settings{}, func(b *encode.Builder) {
		b.Connected(b.Bools(3), []encode.Edge{{A: 0, B: 1, Used: sat.True}, {A: 1, B: 2, Used: sat.True}})
	})
	fmt.Println(sat.Count(context.Background(), gophersat.Backend{}, built.Formula))
	// Output: 7 <nil>
}
