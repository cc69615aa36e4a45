package sparse

import (
	"iter"
	"math/bits"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// A graph numbers the berths of a problem, and joins those that overlap.
type graph struct {
	berths   []packing.Berth // with blanks, so that each class starts a word
	classes  [packing.MaxSide]class
	all      set
	overlaps []set // by berth, which overlaps itself
	hits     []set // the berths that cover each
}

// A set holds berths, a bit each.
type set []uint64

// A class is the range of words that holds the berths of one length.
type class struct{ from, to int }

func newGraph(p *packing.Problem) *graph {
	g := new(graph)
	var next [packing.MaxSide]int
	for length, n := range p.BerthCounts() {
		g.classes[length] = class{len(g.all), len(g.all) + (n+63)/64}
		next[length] = 64 * len(g.all)
		g.all = append(g.all, make(set, (n+63)/64)...)
	}
	g.berths = make([]packing.Berth, 64*len(g.all))
	for _, b := range p.Berths {
		g.berths[next[b.Length]] = b
		g.all.add(next[b.Length])
		next[b.Length]++
	}
	for _, b := range g.berths {
		var taken packing.Region
		taken.Add(b)
		g.overlaps = append(g.overlaps, g.those(taken.Meets))
	}
	for row, col := range p.Hits.Cells() {
		g.hits = append(g.hits, g.those(func(b packing.Berth) bool { return b.Covers(row, col) }))
	}
	return g
}

func (g *graph) those(pick func(packing.Berth) bool) set {
	picked := make(set, len(g.all))
	for i, b := range g.berths {
		if pick(b) {
			picked.add(i)
		}
	}
	return picked
}

func (s set) add(berth int) { s[berth/64] |= 1 << (berth % 64) }

func (s set) has(berth int) bool { return s[berth/64]>>(berth%64)&1 != 0 }

func (s set) keep(other set) set {
	for i, word := range other {
		s[i] &= word
	}
	return s
}

func (s set) drop(other set) set {
	for i, word := range other {
		s[i] &^= word
	}
	return s
}

func (s set) members(c class) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := c.from; i < c.to; i++ {
			for word := s[i]; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// countApart counts the members of a class that are not in another set.
func (s set) countApart(other set, c class) uint64 {
	n := 0
	for i, word := range s[c.from:c.to] {
		n += bits.OnesCount64(word &^ other[c.from+i])
	}
	return uint64(n)
}
