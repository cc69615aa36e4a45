package cli

import (
	"runtime/debug"
	"syscall"
)

// heedMemoryCap turns `ulimit -v` into Go's own memory limit, so that work which
// cannot fit stops at a ceiling and does not crash.
func heedMemoryCap() {
	const (
		reserved = 720 << 20 // address space that the runtime takes and leaves empty
		least    = 32 << 20
	)
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &limit) == nil && int64(limit.Cur) > 0 { // no cap is -1
		debug.SetMemoryLimit(min(max(int64(limit.Cur)-reserved, least), debug.SetMemoryLimit(-1)))
	}
}
