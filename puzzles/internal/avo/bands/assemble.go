package main

import (
	"slices"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// An assembler turns instructions into those of one target.
type assembler struct {
	*allocator
	pool *constantPool
}

func (a assembler) emit(in instruction) {
	switch {
	case in.op == opLoad:
		a.move(word(in.number), a.allocate(in.value))
	case in.op == opStore:
		a.move(a.register(in.inputs[0]), word(in.number))
		a.release(in.inputs...)
	case in.op == opReturn:
		a.zeroLanes(a.register(in.inputs[0]), resultMask)
		a.release(in.inputs...)
		build.Store(resultMask, build.ReturnIndex(in.number))
	case len(in.inputs) == 1:
		a.emitShift(in)
	case len(in.inputs) == 2:
		a.emitBinary(in)
	default:
		a.emitTernary(in)
	}
}

func (a assembler) emitShift(in instruction) {
	source := a.register(in.inputs[0])
	a.release(in.inputs...)
	switch {
	case in.op == opSign:
		build.VPSRAD(operand.U8(31), source, a.allocate(in.value))
	case in.number > 0:
		build.VPSLLD(operand.U8(in.number), source, a.allocate(in.value))
	default:
		build.VPSRLD(operand.U8(-in.number), source, a.allocate(in.value))
	}
}

func (a assembler) emitBinary(in instruction) {
	x, y := in.args[0], in.args[1]
	if in.op == opAndNot { // VPANDN negates its register operand
		x, y = y, x
	}
	form := a.binary[in.op]
	if y.op == opConstant && a.broadcast != nil {
		form = a.broadcast[in.op]
	}
	first, second := a.register(x), a.last(y)
	if len(a.uses[x]) == 1 {
		form(second, first, a.overwrite(x, in.value))
	} else {
		form(second, first, a.allocate(in.value))
	}
	a.release(x, y)
}

// emitTernary overwrites the input with the fewest uses left, and puts a
// constant last.
func (a assembler) emitTernary(in instruction) {
	rank := func(v *value) int {
		if v.op == opConstant {
			return len(a.uses)
		}
		return len(a.uses[v])
	}
	inputs := slices.Clone(in.inputs)
	slices.SortStableFunc(inputs, func(x, y *value) int { return rank(x) - rank(y) })
	form := build.VPTERNLOGD
	if inputs[2].op == opConstant {
		form = build.VPTERNLOGD_BCST
	}
	second := a.register(inputs[1])
	result := a.overwrite(inputs[0], in.value)
	form(operand.U8(truthTable(in.value, inputs)), a.last(inputs[2]), second, result)
	a.release(inputs...)
}

// last returns an instruction's last input, the only one that may be in memory.
func (a assembler) last(v *value) operand.Op {
	if v.op == opConstant {
		return a.pool.address(uint32(v.number))
	}
	return a.operand(v)
}

// A constantPool lays out each constant once, repeated to fill an AVX2 vector.
type constantPool struct{ values []uint32 }

func (c *constantPool) address(n uint32) operand.Mem {
	const size = 32
	if !slices.Contains(c.values, n) {
		for offset := 0; offset < size; offset += 8 {
			build.DATA(len(c.values)*size+offset, operand.U64(uint64(n)<<32|uint64(n)))
		}
		c.values = append(c.values, n)
	}
	return operand.Mem{Base: constantsBase, Disp: slices.Index(c.values, n) * size}
}
