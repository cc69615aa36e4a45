package sat_test

import (
	"math"
	"runtime/debug"
	"testing"

	"github.com/cluesat/cluesat/sat"
)

func TestCeilingKeepsUnderTheMemoryLimit(t *testing.T) {
	const gib = 1 << 30
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(math.MaxInt64))
	if got := sat.Ceiling(8 * gib); got != 8*gib {
		t.Errorf("with no limit, 8 GiB became %d bytes", got)
	}
	debug.SetMemoryLimit(4 * gib)
	if small, large := sat.Ceiling(gib), sat.Ceiling(8*gib); small != gib || large != 3*gib {
		t.Errorf("under a limit of 4 GiB, 1 GiB became %d bytes and 8 GiB became %d", small, large)
	}
}
