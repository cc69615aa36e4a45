package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// filter packs sets as pairs of 32-bit lanes, so that it can share extend's packer.
func filter(s isa) {
	build.TEXT("filter"+s.name, build.NOSPLIT,
		"func(to, sets []uint64, diagonal int, bit uint64"+s.packerParams+") int")
	to := build.Load(build.Param("to").Base(), build.GP64())
	next := build.Load(build.Param("sets").Base(), build.GP64())
	left := build.Load(build.Param("sets").Len(), build.GP64())
	diagonal, bit, one := s.broadcast("diagonal"), s.broadcast("bit"), s.vector()
	written := cleared()
	build.INCQ(written)
	build.VMOVQ(written, one.AsX())
	build.VPBROADCASTQ(one.AsX(), one)
	build.DECQ(written)
	pick := s.packer()

	build.Label("sets")
	build.SUBQ(operand.Imm(uint64(s.bytes/8)), left)
	build.JL(operand.LabelRef("done"))
	sets, keep := s.vector(), s.vector()
	s.move(operand.Mem{Base: next}, sets)
	build.VPSRLVQ(diagonal, sets, keep)
	s.xor(bit, keep, keep)
	s.andNot(one, keep, keep)
	const lowHalfTwice = 0b10_10_00_00
	build.VPSHUFD(operand.Imm(lowHalfTwice), keep, keep)
	count, pack := pick(keep)
	pack(sets)
	s.move(sets, operand.Mem{Base: to, Index: written, Scale: 4})
	build.ADDQ(count, written)
	build.ADDQ(operand.Imm(uint64(s.bytes)), next)
	build.JMP(operand.LabelRef("sets"))

	build.Label("done")
	build.SHRQ(operand.Imm(1), written)
	build.Store(written, build.ReturnIndex(0))
	leave()
}
