package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// exchange works on all the matrices side by side, one in each 64-bit lane.
func exchange(s isa) {
	build.TEXT("exchange"+s.name, build.NOSPLIT, "func(m *[512]uint64, side int, low uint64)")
	upper, lower := build.Load(build.Param("m"), build.GP64()), build.GP64()
	apart := build.Load(build.Param("side"), build.GP64())
	build.SHLQ(operand.Imm(blockShift), apart)
	build.LEAQ(operand.Mem{Base: upper, Index: apart, Scale: 1}, lower)
	side, low, at := s.broadcast("side"), s.broadcast("low"), cleared()

	build.Label("rows")
	aAt, bAt := operand.Mem{Base: upper, Index: at, Scale: 1}, operand.Mem{Base: lower, Index: at, Scale: 1}
	a, b, differ := s.vector(), s.vector(), s.vector()
	s.move(aAt, a)
	s.move(bAt, b)
	build.VPSRLVQ(side, a, differ)
	s.xor(b, differ, differ)
	s.and(low, differ, differ)
	s.xor(differ, b, b)
	build.VPSLLVQ(side, differ, differ)
	s.xor(differ, a, a)
	s.move(a, aAt)
	s.move(b, bAt)
	build.LEAQ(operand.Mem{Base: at, Index: apart, Scale: 1, Disp: s.bytes}, at)
	build.ANDNQ(at, apart, at)
	build.CMPQ(at, operand.U32(64*blockBytes))
	build.JL(operand.LabelRef("rows"))
	leave()
}

func subtract(s isa) {
	build.TEXT("subtract"+s.name, build.NOSPLIT, "func(to, from [][8]uint64, minus *[8]uint64)")
	to := build.Load(build.Param("to").Base(), build.GP64())
	from := build.Load(build.Param("from").Base(), build.GP64())
	left := build.Load(build.Param("from").Len(), build.GP64())
	minusAt := build.Load(build.Param("minus"), build.GP64())
	minus := make([]reg.VecVirtual, blockBytes/s.bytes)
	for i := range minus {
		minus[i] = s.vector()
		s.move(operand.Mem{Base: minusAt, Disp: i * s.bytes}, minus[i])
	}

	build.Label("blocks")
	for i := range minus {
		rest := s.vector()
		s.andNot(operand.Mem{Base: from, Disp: i * s.bytes}, minus[i], rest)
		s.move(rest, operand.Mem{Base: to, Disp: i * s.bytes})
	}
	build.ADDQ(operand.Imm(blockBytes), from)
	build.ADDQ(operand.Imm(blockBytes), to)
	build.DECQ(left)
	build.JG(operand.LabelRef("blocks"))
	leave()
}
