//go:build !linux

package measure

import (
	"os"
	"reflect"
	"runtime"
)

// Only Linux pins a process to a core. Elsewhere each is just told to use one.
func pinThread() (undo func()) { return func() {} }

// peakMemory returns 0 on Windows, whose record of a process has no such field.
func peakMemory(state *os.ProcessState) int64 {
	peak := reflect.ValueOf(state.SysUsage()).Elem().FieldByName("Maxrss")
	switch {
	case !peak.IsValid():
		return 0
	case runtime.GOOS == "darwin":
		return peak.Int()
	default:
		return peak.Int() << 10
	}
}

func lowerMemoryFloor() {}

func memoryFloor() int64 { return 0 }

func processorName() string { return "" }
