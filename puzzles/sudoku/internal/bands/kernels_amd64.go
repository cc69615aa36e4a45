//go:build !purego

package bands

import "golang.org/x/sys/cpu"

//go:generate go run -C ../../../internal/avo ./bands -out ../../sudoku/internal/bands/kernels_amd64.s

// kernels lists the kernels that this processor can run, the fastest first.
func kernels() []kernel {
	var usable []kernel
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX2 {
		usable = append(usable, kernel{
			name:          "AVX-512",
			sweep:         func(l *lanes) (alive, settled, full uint32) { return sweepAVX512(l.from(0)) },
			chooseGuesses: func(l *lanes) { guessAVX512(l.from(0)) },
		})
	}
	if cpu.X86.HasAVX2 {
		const half = laneCount / 2
		usable = append(usable, kernel{
			name: "AVX2",
			sweep: func(l *lanes) (alive, settled, full uint32) {
				alive, settled, full = sweepAVX2(l.from(0))
				a, s, f := sweepAVX2(l.from(half))
				return alive | a<<half, settled | s<<half, full | f<<half
			},
			chooseGuesses: func(l *lanes) {
				guessAVX2(l.from(0))
				guessAVX2(l.from(half))
			},
		})
	}
	return usable
}

// from points to a lane's first word.
func (l *lanes) from(lane int) *uint32 { return &l.places[0][0][lane] }

//go:noescape
func sweepAVX512(first *uint32) (alive, settled, full uint32)

//go:noescape
func guessAVX512(first *uint32)

//go:noescape
func sweepAVX2(first *uint32) (alive, settled, full uint32)

//go:noescape
func guessAVX2(first *uint32)
