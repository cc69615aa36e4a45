package transfer

import (
	"context"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// A plan is the dynamic program with the geometry worked out: a list of
// additions between numbered tables. Making it takes a bit where running it
// takes a word, so a count that is too large is refused before it starts.
type plan struct {
	*subsets
	stages [][]step // one for each cell
	steps  int
	tables int   // how many are in use at once; table 0 is the start
	result int32 // the table of the finished board, or nowhere
}

// A step adds the table from to the table to, placing a ship on the way. With
// no ship it wastes a cell, and from is then cleared for another skyline.
type step struct {
	from, to int32
	ship     packing.Berth
}

// nowhere is the target of a move that leads to no placement.
const nowhere = -1

const (
	stepBytes = 16
	nodeBytes = 200 // a node, with its share of a map and of the garbage
)

// A node is a skyline that the sweep has reached.
type node struct {
	key
	table int32
	room  int // open cells beyond the skyline
}

// A key is what tells two nodes apart.
type key struct {
	skyline packing.Skyline
	covered uint32 // of the sieve's cells, until the sweep has passed them
}

// A layer is the nodes that have the same first undecided cell.
type layer struct {
	nodes  []node
	tables map[key]int32
}

type planner struct {
	plan
	problem *packing.Problem
	floor   *packing.Floor
	sieve   Sieve
	layers  [packing.Cells + 1]layer
	reached []uint64 // for each table, the set of parts of the fleet that may be left
	parts   set      // those on the move being planned
	unused  []int32  // tables
	stage   []step
}

// newPlan gives up with ErrTooLarge as soon as bytes(plan) passes the ceiling.
func newPlan(ctx context.Context, p *packing.Problem, o Options, bytes func(*plan) int) (*plan, error) {
	room := len(p.OpenCells())
	if p.FleetArea() > room {
		return &plan{subsets: new(subsets), result: nowhere}, nil
	}
	parts, err := newSubsets(p.Fleet, p.Margin)
	if err != nil {
		return nil, err
	}
	floor, start := packing.NewFloor(p)
	b := &planner{plan: plan{subsets: parts, result: nowhere}, problem: p, floor: floor, sieve: o.Sieve, parts: parts.newSet()}
	b.parts.add(parts.size - 1)
	b.reach(node{key{skyline: start}, nowhere, room}, true)

	ahead, ceiling := forecast{berthsLeft: len(p.Berths)}, budget.Ceiling(MaxBytes)
	mostSteps := 1.5 * float64(ceiling) / stepBytes
	if o.MostSteps > 0 {
		mostSteps = min(mostSteps, float64(o.MostSteps))
	}
	for cell, berths := range p.ByCorner() {
		for i, n := range b.layers[cell].nodes {
			if i%64 == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			if bytes(&b.plan)+b.tables*nodeBytes > ceiling {
				return nil, ErrTooLarge
			}
			b.expand(n, cell, berths)
		}
		if ahead.stepsLeft(len(b.stage), len(berths)) > mostSteps {
			return nil, ErrTooLarge
		}
		b.layers[cell] = layer{}
		b.stages = append(b.stages, slices.Clone(b.stage))
		b.stage = b.stage[:0]
	}
	for _, end := range b.layers[packing.Cells].nodes {
		b.result = end.table
	}
	done := b.plan
	return &done, nil
}

// expand plans every move from a node.
func (b *planner) expand(n node, cell int, berths []packing.Berth) {
	unsifted := !b.sieve.isBehind(cell)
	for _, ship := range berths {
		if n.skyline.Fits(ship) && b.remove(b.parts, b.left(n.table), int(ship.Length)) {
			next := node{key{n.skyline, n.covered | b.sieve.covered(ship)}, nowhere, n.room - ship.Margin.Area(int(ship.Length))}
			b.floor.Place(&next.skyline, ship)
			if to := b.reach(next, unsifted); to != nowhere {
				b.emit(step{n.table, to, ship})
			}
		}
	}
	to := int32(nowhere)
	n.room--
	if !b.problem.IsHit(cell) && keep(b.parts, b.left(n.table), b.within(n.room)) {
		b.floor.Waste(&n.skyline, cell)
		clear(b.left(n.table))
		to = b.reach(n, unsifted)
	}
	if to != n.table {
		b.emit(step{from: n.table, to: to})
		clear(b.left(n.table))
		b.unused = append(b.unused, n.table)
	}
}

// reach records that a skyline is reached with b.parts left, and returns its
// table. A skyline that is new takes over the table offered, which saves a copy.
// The sieve has its say as the sweep passes the last of its cells.
func (b *planner) reach(n node, unsifted bool) int32 {
	if b.problem.Margin == packing.Apart {
		wasted, ok := b.floor.FillPits(&n.skyline, &b.problem.Hits)
		if !ok {
			return nowhere
		}
		n.room -= wasted
	}
	first := b.floor.First(&n.skyline)
	if unsifted && b.sieve.isBehind(first) {
		if !b.sieve.keeps(n.covered) {
			return nowhere
		}
		n.covered = 0
	}
	l := &b.layers[first]
	table, known := l.tables[n.key]
	if !known {
		if n.table == nowhere {
			n.table = b.newTable()
		}
		if l.tables == nil {
			l.tables = map[key]int32{}
		}
		table = n.table
		l.tables[n.key] = table
		l.nodes = append(l.nodes, n)
	}
	left := b.left(table)
	for i, word := range b.parts {
		left[i] |= word
	}
	return table
}

func (b *planner) newTable() int32 {
	if last := len(b.unused) - 1; last >= 0 {
		table := b.unused[last]
		b.unused = b.unused[:last]
		return table
	}
	b.reached = append(b.reached, make(set, len(b.parts))...)
	b.tables++
	return int32(b.tables - 1)
}

func (b *planner) left(table int32) set {
	return b.reached[int(table)*len(b.parts):][:len(b.parts)]
}

func (b *planner) emit(s step) {
	b.stage = append(b.stage, s)
	b.steps++
}
