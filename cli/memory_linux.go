package cli

import (
	"fmt"
	"os"
	"runtime/debug"
	"syscall"
)

// heedMemoryCap turns `ulimit -v` into Go's own memory limit, so that work which
// cannot fit stops at a ceiling. It reports whether there is such a cap.
func heedMemoryCap() bool {
	const least = 32 << 20
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &limit) != nil || int64(limit.Cur) <= 0 { // no cap is -1
		return false
	}
	debug.SetMemoryLimit(min(max(int64(limit.Cur)-reservedBytes(), least), debug.SetMemoryLimit(-1)))
	return true
}

// reservedBytes returns the address space that the runtime has taken and left empty.
func reservedBytes() int64 {
	var pages int64
	status, _ := os.ReadFile("/proc/self/statm")
	_, _ = fmt.Sscan(string(status), &pages) // without /proc, the supervisor is the only guard
	return pages * int64(os.Getpagesize())
}
