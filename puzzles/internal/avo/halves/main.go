// Command halves generates the vector kernels of queens' package halves. Their
// portable versions, in that package's kernels.go, say what they compute.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// An isa has the steps in which AVX-512 and AVX2 differ.
type isa struct {
	name         string
	bytes        int // in a vector
	vector       func() reg.VecVirtual
	move         func(from, to operand.Op)
	and, andNot  func(a, b, to operand.Op)
	or, xor      func(a, b, to operand.Op)
	packerParams string
	// packer is called once in a kernel. The function that it returns picks
	// the lanes where safe is not zero: it returns their number and a way to
	// move them to the front of a vector.
	packer func() func(safe reg.VecVirtual) (count reg.GPVirtual, pack func(reg.VecVirtual))
	// bitCounter is called once in a kernel. The function that it returns
	// replaces each 64-bit lane by the number of its set bits.
	bitCounter func() func(reg.VecVirtual)
}

func (s isa) zero() reg.VecVirtual {
	v := s.vector()
	s.xor(v, v, v)
	return v
}

// broadcast puts a parameter in every 64-bit lane.
func (s isa) broadcast(param string) reg.VecVirtual {
	v := s.vector()
	build.VMOVQ(build.Load(build.Param(param), build.GP64()), v.AsX())
	build.VPBROADCASTQ(v.AsX(), v)
	return v
}

func cleared() reg.GPVirtual {
	r := build.GP64()
	build.XORL(r.As32(), r.As32())
	return r
}

func leave() {
	build.VZEROUPPER()
	build.RET()
}

func main() {
	build.ConstraintExpr("!purego")
	for _, s := range []isa{avx512(), avx2()} {
		extend(s)
		match(s)
		filter(s)
		exchange(s)
		subtract(s)
	}
	build.Generate()
}
