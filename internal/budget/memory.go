package budget

import "runtime/debug"

// Ceiling returns how many bytes one job may take: usual, or less if the program
// has a memory limit, from GOMEMLIMIT or [debug.SetMemoryLimit]. A quarter of
// that limit is left for everything else.
func Ceiling(usual int) int {
	return int(min(int64(usual), debug.SetMemoryLimit(-1)/4*3))
}
