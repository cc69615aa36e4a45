package main

import "slices"

type operation int

const (
	opConstant operation = iota
	opLoad
	opStore
	opReturn
	opShift
	opSign
	opAdd
	opMultiply
	opAnd
	opAndNot
	opOr
	opXor
)

// A value is one 32-bit word in every lane, and the operation that makes it.
// The nil value is zero, and folds away.
type value struct {
	op     operation
	args   []*value
	number int // the constant, the index of the word or result, or the distance to shift
}

func (v *value) isBitwise() bool { return v.op >= opAnd }

// A program is straight-line code that is not yet tied to an instruction set.
type program struct{ steps []*value }

func (p *program) step(op operation, number int, args ...*value) *value {
	v := &value{op: op, args: args, number: number}
	p.steps = append(p.steps, v)
	return v
}

// together describes independent strands of work and deals their steps out in
// turn, so that one strand's latency is hidden behind the others.
func (p *program) together(n int, strand func(i int)) {
	merged := p.steps
	strands := make([][]*value, n)
	for i := range strands {
		p.steps = nil
		strand(i)
		strands[i] = p.steps
	}
	for len(strands) > 0 {
		for i, steps := range strands {
			merged, strands[i] = append(merged, steps[0]), steps[1:]
		}
		strands = slices.DeleteFunc(strands, func(steps []*value) bool { return len(steps) == 0 })
	}
	p.steps = merged
}

func (p *program) constant(n int) *value       { return &value{op: opConstant, number: n} }
func (p *program) load(word int) *value        { return p.step(opLoad, word) }
func (p *program) store(word int, v *value)    { p.step(opStore, word, v) }
func (p *program) add(a, b *value) *value      { return p.step(opAdd, 0, a, b) }
func (p *program) multiply(a, b *value) *value { return p.step(opMultiply, 0, a, b) }
func (p *program) xor(a, b *value) *value      { return p.step(opXor, 0, a, b) }

// sign spreads the top bit over the word.
func (p *program) sign(a *value) *value { return p.step(opSign, 0, a) }

// returnZeroLanes sets one of the kernel's results to a mask of the lanes where v is zero.
func (p *program) returnZeroLanes(result int, v *value) { p.step(opReturn, result, v) }

// shift moves bits up, or down if the distance is negative.
func (p *program) shift(a *value, distance int) *value {
	if distance == 0 {
		return a
	}
	return p.step(opShift, distance, a)
}

func (p *program) and(a, b *value) *value {
	if a == nil || b == nil {
		return nil
	}
	return p.step(opAnd, 0, a, b)
}

// andNot is a without b.
func (p *program) andNot(a, b *value) *value {
	if b == nil {
		return a
	}
	return p.step(opAndNot, 0, a, b)
}

func (p *program) or(a, b *value) *value {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return p.step(opOr, 0, a, b)
}

// choose takes the bits of a under the mask and those of b elsewhere. With a
// nil b the caller does not care what is elsewhere.
func (p *program) choose(mask, a, b *value) *value {
	if b == nil {
		return a
	}
	return p.xor(p.and(p.xor(a, b), mask), b)
}
