//go:build !purego

package halves

import (
	"sync"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C ../../../internal/avo ./halves -out ../../queens/internal/halves/kernels_amd64.s

func vectorKernels() (usable []kernels) {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 || !cpu.X86.HasPOPCNT {
		return nil
	}
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512VPOPCNTDQ {
		usable = append(usable, kernels{"avx512", extendAVX512, matchAVX512, filterAVX512, exchangeAVX512, subtractAVX512})
	}
	extend := func(children, parents level, freeRows int) int {
		return extendAVX2(children, parents, freeRows, packings())
	}
	filter := func(to, sets []uint64, diagonal int, bit uint64) int {
		return filterAVX2(to, sets, diagonal, bit, packings())
	}
	return append(usable, kernels{"avx2", extend, matchAVX2, filter, exchangeAVX2, subtractAVX2})
}

// packings gives, for each set of eight lanes, the permutation that moves them
// to the front. AVX2 has no instruction for that.
var packings = sync.OnceValue(func() *[256][8]uint32 {
	var all [256][8]uint32
	for set := range all {
		front := all[set][:0]
		for lane := range uint32(8) {
			if set>>lane&1 == 1 {
				front = append(front, lane)
			}
		}
	}
	return &all
})

//go:noescape
func extendAVX512(children, parents level, freeRows int) int

//go:noescape
func extendAVX2(children, parents level, freeRows int, packings *[256][8]uint32) int

//go:noescape
func matchAVX512(t table, queries []uint64) uint64

//go:noescape
func matchAVX2(t table, queries []uint64) uint64

//go:noescape
func filterAVX512(to, sets []uint64, diagonal int, bit uint64) int

//go:noescape
func filterAVX2(to, sets []uint64, diagonal int, bit uint64, packings *[256][8]uint32) int

//go:noescape
func exchangeAVX512(m *matrix, side int, low uint64)

//go:noescape
func exchangeAVX2(m *matrix, side int, low uint64)

//go:noescape
func subtractAVX512(to, from []block, minus *block)

//go:noescape
func subtractAVX2(to, from []block, minus *block)
