package temporal

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// bounds are the longest paths over the arcs that are in force, with the history
// that it takes to explain and to undo them.
type bounds struct {
	*Network
	lower   []int   // by node
	latest  []int32 // by node: its last raise, or none
	inForce [][]arc // by the node that they leave
	raises  []raise
	joined  []node // where each arc in force was put, in order
	queue   []node

	// clause is the explanation in hand: literals that are all false.
	clause []sat.Lit
}

// A raise is one step up of a node's lower bound, along an arc.
type raise struct {
	arc
	before   int
	previous int32 // the node's raise before this, or none
}

const none = -1

func newBounds(n *Network) bounds {
	nodes := len(n.floor)
	return bounds{
		Network: n, lower: slices.Clone(n.floor),
		latest: slices.Repeat([]int32{none}, nodes), inForce: make([][]arc, nodes),
	}
}

func (b *bounds) upper(n node) int { return -b.lower[n.negated()] }

// enforce puts the arcs under a true literal in force. If they cannot hold it
// returns false, and clause says why.
func (b *bounds) enforce(cond sat.Lit) bool {
	for _, a := range b.under.of(cond) {
		b.inForce[a.from], b.joined = append(b.inForce[a.from], a), append(b.joined, a.from)
		if b.lower[a.from]+a.gap > b.lower[a.to] && !b.relax(a) {
			return false
		}
	}
	return true
}

// relax raises the bounds that a new arc leads to. There was no cycle of positive
// length before, so any such cycle now comes back to that arc (Cesta and Oddi 1996).
func (b *bounds) relax(added arc) bool {
	b.queue = b.queue[:0]
	if !b.follow(added, added) {
		return false
	}
	for head := 0; head < len(b.queue); head++ {
		from := b.queue[head]
		for _, a := range b.inForce[from] {
			if b.lower[from]+a.gap > b.lower[a.to] && !b.follow(a, added) {
				return false
			}
		}
	}
	return true
}

func (b *bounds) follow(a, added arc) bool {
	value := b.lower[a.from] + a.gap
	switch {
	case a.to == added.from:
		b.explainCycle(a, added)
		return false
	case value > b.upper(a.to):
		b.explainExcess(a)
		return false
	}
	b.raises = append(b.raises, raise{a, b.lower[a.to], b.latest[a.to]})
	b.lower[a.to], b.latest[a.to] = value, int32(len(b.raises)-1)
	b.queue = append(b.queue, a.to)
	return true
}

func (b *bounds) explainCycle(last, added arc) {
	b.clause = b.clause[:0]
	for a := last; ; a = b.raises[b.latest[a.from]].arc {
		b.blame(a.cond)
		if a == added {
			return
		}
	}
}

// explainExcess says that an arc cannot hold, since it would push its end past
// that node's upper bound. The arc's own literal comes first.
func (b *bounds) explainExcess(a arc) {
	b.clause = b.clause[:0]
	b.blame(a.cond)
	slack := b.lower[a.from] + a.gap - b.upper(a.to) - 1
	b.explain(a.from, b.lower[a.from]-slack/2)
	b.explain(a.to.negated(), -b.upper(a.to)-(slack-slack/2))
}

// explain adds to clause the arcs of a path that makes n at least value. It goes
// by the oldest raises that are enough, which gives the most general clause.
func (b *bounds) explain(n node, value int) {
	for {
		at := b.latest[n]
		for at != none && b.raises[at].before >= value {
			at = b.raises[at].previous
		}
		if at == none {
			return
		}
		a := &b.raises[at].arc
		b.blame(a.cond)
		n, value = a.from, value-a.gap
	}
}

func (b *bounds) blame(cond sat.Lit) {
	if cond != sat.True {
		b.clause = append(b.clause, -cond)
	}
}

// A moment is a state to which bounds can go back.
type moment struct{ raises, joined int }

func (b *bounds) now() moment { return moment{len(b.raises), len(b.joined)} }

func (b *bounds) undo(to moment) {
	for _, r := range slices.Backward(b.raises[to.raises:]) {
		b.lower[r.to], b.latest[r.to] = r.before, r.previous
	}
	for _, n := range b.joined[to.joined:] {
		b.inForce[n] = b.inForce[n][:len(b.inForce[n])-1]
	}
	b.raises, b.joined = b.raises[:to.raises], b.joined[:to.joined]
}
