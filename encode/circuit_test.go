package encode_test

import (
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// spans reports whether the chosen pairs connect all the nodes, with the wanted degrees.
func spans(pairs [][2]int, chosen int, wanted []int) bool {
	degrees, reached := make([]int, len(wanted)), 1
	for round := range len(wanted) {
		for i, p := range pairs {
			ends := 1<<p[0] | 1<<p[1]
			if chosen>>i&1 == 1 && reached&ends != 0 {
				reached |= ends
			}
			if chosen>>i&1 == 1 && round == 0 {
				degrees[p[0]]++
				degrees[p[1]]++
			}
		}
	}
	return bits.OnesCount(uint(reached)) == len(wanted) && fmt.Sprint(degrees) == fmt.Sprint(wanted)
}

// countSpanning counts the subsets of pairs that are circuits, or paths between the given ends.
func countSpanning(nodes int, pairs [][2]int, ends ...int) (count int64) {
	wanted := make([]int, nodes)
	for node := range wanted {
		wanted[node] = 2
	}
	for _, end := range ends {
		wanted[end]--
	}
	for chosen := range 1 << len(pairs) {
		if bits.OnesCount(uint(chosen)) == nodes-len(ends)/2 && spans(pairs, chosen, wanted) {
			count++
		}
	}
	return count
}

func postEdges(b *encode.Builder, pairs [][2]int) (edges []encode.Edge) {
	b.AnswerBools("used")
	for i, p := range pairs {
		used := b.Bool()
		if i%3 == 0 {
			used = used.Not()
		}
		b.AnswerBools("used", used)
		edges = append(edges, encode.Edge{A: p[0], B: p[1], Used: used})
	}
	return edges
}

func TestCircuitAndPathAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 150 {
		nodes := 1 + random.IntN(6)
		pairs := make([][2]int, random.IntN(min(3*nodes, 12)+1)) // with loops and parallel edges
		for i := range pairs {
			pairs[i] = [2]int{random.IntN(nodes), random.IntN(nodes)}
		}
		var paths int64
		for ends := range nodes * nodes {
			paths += countSpanning(nodes, pairs, ends/nodes, ends%nodes)
		}
		// Edges that cannot be used make too many cycles to forbid one by one.
		var unusable []encode.Edge
		for range 200 * random.IntN(2) {
			unusable = append(unusable, encode.Edge{A: random.IntN(nodes), B: random.IntN(nodes), Used: sat.False})
		}
		checkBothForms(t, fmt.Sprint("circuits of ", nodes, pairs), countSpanning(nodes, pairs), func(b *encode.Builder) {
			b.Circuit(nodes, append(postEdges(b, pairs), unusable...))
		})
		checkBothForms(t, fmt.Sprint("paths of ", nodes, pairs), paths, func(b *encode.Builder) {
			first := b.Bools(nodes)
			b.AnswerBools("first", first...)
			b.Path(append(postEdges(b, pairs), unusable...), first, b.Bools(nodes))
		})
	}
}

// On a complete graph any two cycles can be merged, and there are (n-1)!/2 circuits.
func TestCircuitsOfCompleteGraph(t *testing.T) {
	const nodes = 7
	var pairs [][2]int
	for a := range nodes {
		for b := range a {
			pairs = append(pairs, [2]int{a, b})
		}
	}
	checkBothForms(t, "circuits", 360, func(b *encode.Builder) { b.Circuit(nodes, postEdges(b, pairs)) })
}

func checkBothForms(t *testing.T, what string, want int64, model func(*encode.Builder)) {
	t.Helper()
	for _, complete := range []bool{false, true} {
		built, err := encode.Build(t.Context(), encode.Settings{Complete: complete}, model)
		if err != nil {
			t.Fatal(err)
		}
		got, err := sat.Count(t.Context(), encode.Backend(gophersat.Backend{}, encode.Encodings{}), built.Formula)
		if err != nil || got.Int64() != want {
			t.Errorf("%s, complete %v: %v (%v), want %d", what, complete, got, err, want)
		}
	}
}

func TestCircuitRefusesBadGraphs(t *testing.T) {
	for name, model := range map[string]func(*encode.Builder){
		"negative size": func(b *encode.Builder) { b.Circuit(-1, nil) },
		"stray edge":    func(b *encode.Builder) { b.Circuit(2, []encode.Edge{{A: 0, B: 2, Used: b.Bool()}}) },
		"uneven ends":   func(b *encode.Builder) { b.Path(nil, b.Bools(2), b.Bools(3)) },
	} {
		if _, err := encode.Build(t.Context(), encode.Settings{}, model); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

// Three of the ways to join four towns by roads are round trips.
func ExampleBuilder_Circuit() {
	built, _ := encode.Build(context.Background(), encode.Settings{}, func(b *encode.Builder) {
		var roads []encode.Edge
		for town := range 4 {
			for other := range town {
				roads = append(roads, encode.Edge{A: town, B: other, Used: b.Bool()})
			}
		}
		b.Circuit(4, roads)
	})
	fmt.Println(sat.Count(context.Background(), gophersat.Backend{}, built.Formula))
	// Output: 3 <nil>
}
