package encode

// The regular constraint of Pesant (2004), unrolled into a layer of states for
// each position, and trimmed to the states that lie on an accepted path. It
// takes a variable for each state, and a clause for each state and value. Unit
// propagation follows a known prefix, and drops a state that has lost all its
// predecessors, successors or values, and a value that has lost all its states.

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A Step returns the state that follows state on reading value at a position,
// which counts from 0. It returns false to reject the sequence.
type Step func(position, state, value int) (next int, ok bool)

// Automaton requires that reading xs with step, from the state start, end in a
// state that accept approves. States may be any numbers.
func (b *Builder) Automaton(xs []Int, start int, step Step, accept func(state int) bool) {
	layers, last := b.unroll(xs, start, step)
	alive := make([]bool, len(last))
	for i, state := range last {
		alive[i] = accept(state)
	}
	if !b.trim(layers, alive) {
		b.Clause()
		return
	}
	from := Const(0)
	for i, moves := range layers {
		to := Const(0)
		if i+1 < len(layers) {
			to = b.directInt(0, len(layers[i+1])-1)
		}
		b.transitions(from, xs[i], to, moves)
		from = to
	}
}

// A layer gives, by state and then by value, the index of a state in the next
// layer, or rejected.
type layer [][]int32

const rejected = -1

// unroll returns the layers of reachable states, and the states after the last.
func (b *Builder) unroll(xs []Int, start int, step Step) ([]layer, []int) {
	layers := make([]layer, len(xs))
	states, size := []int{start}, 0
	for position, x := range xs {
		var reached []int
		index := map[int]int32{}
		for _, state := range states {
			size += x.span + 1
			b.Afford(3 * size)
			moves := make([]int32, 0, x.span+1)
			for v := range x.values() {
				b.step()
				next, ok := step(position, state, v)
				if !ok {
					moves = append(moves, rejected)
					continue
				}
				if _, seen := index[next]; !seen {
					index[next] = int32(len(reached))
					reached = append(reached, next)
				}
				moves = append(moves, index[next])
			}
			layers[position] = append(layers[position], moves)
		}
		states = reached
	}
	return layers, states
}

// trim drops the states that lead to no accepted end, and merges those with the
// same future. It reports whether the start is left.
func (b *Builder) trim(layers []layer, accepted []bool) bool {
	compare := func(p, q []int32) int {
		b.step() // sorting can take long
		return slices.Compare(p, q)
	}
	renamed := make([]int32, len(accepted))
	for i, ok := range accepted {
		if !ok {
			renamed[i] = rejected
		}
	}
	for i, states := range slices.Backward(layers) {
		var kept layer
		for _, moves := range states {
			for v, next := range moves {
				if next != rejected {
					moves[v] = renamed[next]
				}
			}
			if slices.Max(moves) != rejected {
				kept = append(kept, moves)
			}
		}
		slices.SortFunc(kept, compare)
		kept = slices.CompactFunc(kept, slices.Equal)
		renamed = renamed[:0]
		for _, moves := range states {
			at, found := slices.BinarySearchFunc(kept, moves, compare)
			if !found {
				at = rejected
			}
			renamed = append(renamed, int32(at))
		}
		layers[i] = kept
	}
	return renamed[0] != rejected
}

// transitions requires that to be the state that follows from on reading x.
func (b *Builder) transitions(from, x, to Int, states layer) {
	leaving, entering := make([]edges, len(states)), make([]edges, to.span+1)
	for v := range x.span + 1 {
		value := x.Is(x.least + v)
		var readers []sat.Lit
		for state, moves := range states {
			next := int(moves[v])
			b.Clause(-from.Is(state), -value, to.Is(next))
			if next != rejected {
				readers = append(readers, from.Is(state))
				leaving[state].add(value, to.Is(next))
				entering[next].add(value, from.Is(state))
			}
		}
		b.support(value, readers, from)
	}
	for state, e := range leaving {
		b.support(from.Is(state), e.values, x)
		b.support(from.Is(state), e.states, to)
	}
	for state, e := range entering {
		b.support(to.Is(state), e.values, x)
		b.support(to.Is(state), e.states, from)
	}
}

// edges list the values on the moves to or from one state, and their far ends.
type edges struct{ values, states []sat.Lit }

func (e *edges) add(value, state sat.Lit) {
	e.values, e.states = append(e.values, value), append(e.states, state)
}

// support requires that l imply one of some values of x, unless they are all of them.
func (b *Builder) support(l sat.Lit, values []sat.Lit, x Int) {
	slices.Sort(values)
	values = slices.Compact(values)
	if len(values) <= x.span {
		b.Clause(append(values, -l)...)
	}
}
