package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// extend gives each lane a parent, and tries all lanes' lowest untried rows at once.
func extend(s isa) {
	const level = "struct{ free, rising, falling []uint32 }"
	build.TEXT("extend"+s.name, build.NOSPLIT,
		"func(children, parents "+level+", freeRows int"+s.packerParams+") int")
	read, written := cleared(), cleared()
	parents, children := words("parents", read), words("children", written)
	end := build.Load(build.Param("parents").Field("free").Len(), build.GP64())
	pick, zero := s.packer(), s.zero()

	build.Label("parents")
	build.CMPQ(read, end)
	build.JGE(operand.LabelRef("done"))
	free, rising, falling := s.vector(), s.vector(), s.vector()
	for i, v := range []reg.VecVirtual{free, rising, falling} {
		s.move(parents[i], v)
	}
	untried, attacked := s.vector(), s.vector()
	s.move(free, untried)
	s.or(rising, falling, attacked)
	tries := build.Load(build.Param("freeRows"), build.GP64())

	build.Label("rows")
	row, safe := s.vector(), s.vector()
	build.VPSUBD(untried, zero, row)
	s.and(untried, row, row)
	s.xor(row, untried, untried)
	s.andNot(row, attacked, safe)
	count, pack := pick(safe)
	child := []reg.VecVirtual{s.vector(), s.vector(), s.vector()}
	s.xor(row, free, child[0])
	s.or(row, rising, child[1])
	build.VPADDD(child[1], child[1], child[1])
	s.or(row, falling, child[2])
	build.VPSRLD(operand.Imm(1), child[2], child[2])
	for i, v := range child {
		pack(v)
		s.move(v, children[i])
	}
	build.ADDQ(count, written)
	build.DECQ(tries)
	build.JG(operand.LabelRef("rows"))
	build.ADDQ(operand.Imm(uint64(s.bytes/4)), read)
	build.JMP(operand.LabelRef("parents"))

	build.Label("done")
	build.Store(written, build.ReturnIndex(0))
	leave()
}

// words addresses the three words of the placement at index in a level.
func words(param string, index reg.Register) (at []operand.Mem) {
	for _, field := range []string{"free", "rising", "falling"} {
		base := build.Load(build.Param(param).Field(field).Base(), build.GP64())
		at = append(at, operand.Mem{Base: base, Index: index, Scale: 4})
	}
	return at
}
