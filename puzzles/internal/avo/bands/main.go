// Command bands generates the vector kernels of sudoku's package bands. The
// algorithm is described once, in sweep.go and guess.go; the other files fit it
// to AVX-512 and to AVX2.
package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The general registers that the kernels use.
var (
	lanesBase     = reg.RAX
	constantsBase = reg.RCX
	resultMask    = reg.EDX
)

// A target is a vector instruction set.
type target struct {
	name      string
	size      reg.Spec
	registers int
	ternary   bool // whether it has VPTERNLOG
	move      func(from, to operand.Op)
	binary    map[operation]func(...operand.Op)
	broadcast map[operation]func(...operand.Op) // the forms that spread a constant over the lanes
	zeroLanes func(vector, mask operand.Op)     // sets a bit for each lane that is zero
}

var avx512 = target{
	name: "AVX512", size: reg.S512, registers: 32, ternary: true,
	move: func(from, to operand.Op) { build.VMOVDQU32(from, to) },
	binary: map[operation]func(...operand.Op){
		opAdd: build.VPADDD, opMultiply: build.VPMULLD,
		opAnd: build.VPANDD, opAndNot: build.VPANDND, opOr: build.VPORD, opXor: build.VPXORD,
	},
	broadcast: map[operation]func(...operand.Op){
		opAdd: build.VPADDD_BCST, opMultiply: build.VPMULLD_BCST, opAnd: build.VPANDD_BCST, opXor: build.VPXORD_BCST,
	},
	zeroLanes: func(vector, mask operand.Op) {
		build.VPTESTNMD(vector, vector, reg.K1)
		build.KMOVW(reg.K1, mask)
	},
}

var avx2 = target{
	name: "AVX2", size: reg.S256, registers: 15,
	move: build.VMOVDQU,
	binary: map[operation]func(...operand.Op){
		opAdd: build.VPADDD, opMultiply: build.VPMULLD,
		opAnd: variadic(build.VPAND), opAndNot: variadic(build.VPANDN),
		opOr: variadic(build.VPOR), opXor: variadic(build.VPXOR),
	},
	zeroLanes: func(vector, mask operand.Op) {
		build.VPXOR(reg.Y15, reg.Y15, reg.Y15)
		build.VPCMPEQD(vector, reg.Y15, reg.Y15)
		build.VMOVMSKPS(reg.Y15, mask)
	},
}

func variadic(instruction func(a, b, result operand.Op)) func(...operand.Op) {
	return func(ops ...operand.Op) { instruction(ops[0], ops[1], ops[2]) }
}

func main() {
	build.ConstraintExpr("!purego")
	constants := build.GLOBL("constants", attr.RODATA|attr.NOPTR)
	pool := new(constantPool)
	kernel := func(t target, name, results string, describe func(*program)) {
		build.TEXT(name+t.name, attr.NOSPLIT, "func(first *uint32)"+results)
		build.Load(build.Param("first"), lanesBase)
		build.LEAQ(constants, constantsBase)
		p := new(program)
		describe(p)
		list := p.instructions(t.ternary)
		a := assembler{newAllocator(t, list), pool}
		for _, in := range list {
			a.emit(in)
		}
		build.VZEROUPPER()
		build.RET()
	}
	for _, t := range []target{avx512, avx2} {
		kernel(t, "sweep", "(alive, settled, full uint32)", (*program).sweep)
		kernel(t, "guess", "", (*program).guess)
	}
	build.Generate()
}
