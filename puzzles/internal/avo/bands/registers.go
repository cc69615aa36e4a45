package main

import (
	"slices"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// An allocator keeps track of where values are. It stands in for avo's own,
// which neither spills nor tells when a register may be overwritten.
type allocator struct {
	target
	inRegister []*value         // by register; nil where it is free
	inScratch  []*value         // by scratch word
	uses       map[*value][]int // the instructions that have yet to read each value
}

func newAllocator(t target, list []instruction) *allocator {
	a := &allocator{t, make([]*value, t.registers), make([]*value, scratchWords), map[*value][]int{}}
	for i, in := range list {
		for _, v := range in.inputs {
			a.uses[v] = append(a.uses[v], i)
		}
	}
	return a
}

func (a *allocator) vector(i int) reg.Register { return reg.Vector.Lookup(reg.Index(i), a.size) }

// word addresses one word of the lanes.
func word(at int) operand.Mem { return operand.Mem{Base: lanesBase, Disp: at * wordBytes} }

// operand returns the register or the scratch word that holds v.
func (a *allocator) operand(v *value) operand.Op {
	if i := slices.Index(a.inRegister, v); i >= 0 {
		return a.vector(i)
	}
	return word(scratchAt + slices.Index(a.inScratch, v))
}

// register brings v back into a register if it was spilled.
func (a *allocator) register(v *value) operand.Op {
	if !slices.Contains(a.inRegister, v) {
		a.move(a.operand(v), a.allocate(v))
	}
	return a.operand(v)
}

// allocate finds a register for v. When none is free, it spills the value whose
// next use is furthest away.
func (a *allocator) allocate(v *value) reg.Register {
	i := slices.Index(a.inRegister, nil)
	if i < 0 {
		victim := slices.MaxFunc(a.inRegister, func(x, y *value) int { return a.uses[x][0] - a.uses[y][0] })
		i = slices.Index(a.inRegister, victim)
		if !slices.Contains(a.inScratch, victim) {
			slot := slices.Index(a.inScratch, nil)
			a.inScratch[slot] = victim
			a.move(a.vector(i), word(scratchAt+slot))
		}
	}
	a.inRegister[i] = v
	return a.vector(i)
}

// release notes one use of each value, and frees what a value held after its last.
func (a *allocator) release(values ...*value) {
	for _, v := range values {
		a.uses[v] = a.uses[v][1:]
		if len(a.uses[v]) > 0 {
			continue
		}
		for _, places := range [][]*value{a.inRegister, a.inScratch} {
			if i := slices.Index(places, v); i >= 0 {
				places[i] = nil
			}
		}
	}
}

// overwrite gives v a register that starts out with the value of old, which is
// old's own if this is its last use.
func (a *allocator) overwrite(old, v *value) operand.Op {
	if i := slices.Index(a.inRegister, old); i >= 0 && len(a.uses[old]) == 1 {
		a.inRegister[i] = v
	} else {
		a.move(a.operand(old), a.allocate(v))
	}
	return a.operand(v)
}
