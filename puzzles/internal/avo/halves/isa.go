package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func avx512() isa {
	binary := func(op func(...operand.Op)) func(a, b, to operand.Op) {
		return func(a, b, to operand.Op) { op(a, b, to) }
	}
	return isa{
		name: "AVX512", bytes: 64, vector: build.ZMM,
		move: func(from, to operand.Op) { build.VMOVDQU32(from, to) },
		and:  binary(build.VPANDD), andNot: binary(build.VPANDND),
		or: binary(build.VPORD), xor: binary(build.VPXORD),
		packer: func() func(reg.VecVirtual) (reg.GPVirtual, func(reg.VecVirtual)) { return compress },
		bitCounter: func() func(reg.VecVirtual) {
			return func(v reg.VecVirtual) { build.VPOPCNTQ(v, v) }
		},
	}
}

func compress(safe reg.VecVirtual) (reg.GPVirtual, func(reg.VecVirtual)) {
	keep, count := build.K(), build.GP64()
	build.VPTESTMD(safe, safe, keep)
	build.KMOVW(keep, count.As32())
	build.POPCNTL(count.As32(), count.As32())
	return count, func(v reg.VecVirtual) { build.VPCOMPRESSD(v, keep, v) }
}

func avx2() isa {
	return isa{
		name: "AVX2", bytes: 32, vector: build.YMM,
		move: build.VMOVDQU,
		and:  build.VPAND, andNot: build.VPANDN, or: build.VPOR, xor: build.VPXOR,
		packerParams: ", packings *[256][8]uint32",
		packer:       packByTable,
		bitCounter:   countByNibbles,
	}
}

func packByTable() func(reg.VecVirtual) (reg.GPVirtual, func(reg.VecVirtual)) {
	packings := build.Load(build.Param("packings"), build.GP64())
	return func(safe reg.VecVirtual) (reg.GPVirtual, func(reg.VecVirtual)) {
		keep, count, order := build.GP64(), build.GP64(), build.YMM()
		// Safe has at most one bit, and not the top one, so its negative has the sign set.
		build.VPXOR(order, order, order)
		build.VPSUBD(safe, order, order)
		build.VMOVMSKPS(order, keep.As32())
		build.POPCNTL(keep.As32(), count.As32())
		build.SHLL(operand.Imm(5), keep.As32())
		build.VMOVDQU(operand.Mem{Base: packings, Index: keep, Scale: 1}, order)
		return count, func(v reg.VecVirtual) { build.VPERMD(v, order, v) }
	}
}

// countByNibbles looks up the bits of each half byte with a byte shuffle.
func countByNibbles() func(reg.VecVirtual) {
	constants := build.GLOBL("nibbles", build.RODATA|build.NOPTR)
	build.DATA(0, operand.U64(0x0302020102010100))
	build.DATA(8, operand.U64(0x0403030203020201))
	build.DATA(16, operand.U64(0x0f0f0f0f0f0f0f0f))
	bitsOf, lowNibble, zero := build.YMM(), build.YMM(), build.YMM()
	build.VBROADCASTI128(constants, bitsOf)
	build.VPBROADCASTQ(constants.Offset(16), lowNibble)
	build.VPXOR(zero, zero, zero)
	return func(v reg.VecVirtual) {
		high := build.YMM()
		build.VPSRLW(operand.Imm(4), v, high)
		for _, half := range []reg.VecVirtual{v, high} {
			build.VPAND(lowNibble, half, half)
			build.VPSHUFB(half, bitsOf, half)
		}
		build.VPADDB(high, v, v)
		build.VPSADBW(zero, v, v)
	}
}
