package measure

import (
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// pinThread keeps this thread, and so any process that it starts, on the last core
// that it may use. It returns how to undo that.
func pinThread() (undo func()) {
	var allowed, one unix.CPUSet
	if unix.SchedGetaffinity(0, &allowed) != nil {
		return func() {}
	}
	for core, left := 0, allowed.Count(); left > 0; core++ {
		if allowed.IsSet(core) {
			one.Zero()
			one.Set(core)
			left--
		}
	}
	_ = unix.SchedSetaffinity(0, &one) // every contender is told to use one core anyway
	return func() { _ = unix.SchedSetaffinity(0, &allowed) }
}

const kibibyte = 1 << 10

func peakMemory(state *os.ProcessState) int64 {
	if used, ok := state.SysUsage().(*syscall.Rusage); ok {
		return int64(used.Maxrss) * kibibyte //nolint:unconvert // it has 32 bits on some processors
	}
	return 0
}

// Linux starts a child's peak memory at that of its parent. So lowerMemoryFloor
// makes this process small and resets its peak, and memoryFloor says what it is.
func lowerMemoryFloor() {
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) // else the floor stays where it is
}

func memoryFloor() int64 {
	peak, _ := strconv.ParseInt(strings.TrimSuffix(procField("/proc/self/status", "VmHWM"), " kB"), 10, 64)
	return peak * kibibyte
}

func processorName() string { return procField("/proc/cpuinfo", "model name") }

func procField(path, name string) string {
	text, _ := os.ReadFile(path)
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}
