package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The layout of a table, as in table.go.
const (
	queryGroup = 4
	chunkBits  = 6
	blockShift = 6
	blockBytes = 1 << blockShift
	chunkBytes = blockBytes << chunkBits
)

// match intersects one block of each chunk for a group of queries at a time.
func match(s isa) {
	build.TEXT("match"+s.name, build.NOSPLIT, "func(t [][64][8]uint64, queries []uint64) uint64")
	table := build.Load(build.Param("t").Base(), build.GP64())
	tableEnd := build.Load(build.Param("t").Len(), build.GP64())
	build.SHLQ(operand.Imm(blockShift+chunkBits), tableEnd)
	build.ADDQ(table, tableEnd)
	next := build.Load(build.Param("queries").Base(), build.GP64())
	left := build.Load(build.Param("queries").Len(), build.GP64())
	otherChunks := build.GP64()
	build.MOVQ(operand.I32(^(chunkBytes - blockBytes)), otherChunks)
	countBits, sum := s.bitCounter(), s.zero()

	build.Label("queries")
	build.SUBQ(operand.Imm(queryGroup), left)
	build.JL(operand.LabelRef("done"))
	chunk := build.GP64()
	build.MOVQ(table, chunk)
	var queries [queryGroup]reg.GPVirtual
	var disjoint [queryGroup][]reg.VecVirtual
	for q := range queries {
		queries[q] = build.GP64()
		build.MOVQ(operand.Mem{Base: next, Disp: 8 * q}, queries[q])
		build.SHLQ(operand.Imm(blockShift), queries[q])
		for range blockBytes / s.bytes {
			disjoint[q] = append(disjoint[q], s.vector())
		}
	}
	lookUp := func(use func(entry, into operand.Op)) {
		for q, query := range queries {
			offset := build.GP64()
			build.ANDNQ(query, otherChunks, offset)
			build.SHRQ(operand.Imm(chunkBits), query)
			for i, v := range disjoint[q] {
				use(operand.Mem{Base: chunk, Index: offset, Scale: 1, Disp: i * s.bytes}, v)
			}
		}
		build.ADDQ(operand.U32(chunkBytes), chunk)
		build.CMPQ(chunk, tableEnd)
	}
	lookUp(s.move)
	build.JEQ(operand.LabelRef("count"))
	build.Label("chunks")
	lookUp(func(entry, into operand.Op) { s.and(entry, into, into) })
	build.JNE(operand.LabelRef("chunks"))

	build.Label("count")
	for _, block := range disjoint {
		for _, v := range block {
			countBits(v)
			build.VPADDQ(v, sum, sum)
		}
	}
	build.ADDQ(operand.Imm(8*queryGroup), next)
	build.JMP(operand.LabelRef("queries"))

	build.Label("done")
	lanes, total := build.AllocLocal(s.bytes), cleared()
	s.move(sum, lanes)
	for at := 0; at < s.bytes; at += 8 {
		build.ADDQ(lanes.Offset(at), total)
	}
	build.Store(total, build.ReturnIndex(0))
	leave()
}
