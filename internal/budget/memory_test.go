package budget_test

import (
	"math"
	"runtime/debug"
	"testing"

	"github.com/cluesat/cluesat/internal/budget"
)

func TestCeilingKeepsUnderTheMemoryLimit(t *testing.T) {
	const gib = 1 << 30
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(math.MaxInt64))
	if got := budget.Ceiling(8 * gib); got != 8*gib {
		t.Errorf("with no limit, 8 GiB became %d bytes", got)
	}
	debug.SetMemoryLimit(4 * gib)
	if small, large := budget.Ceiling(gib), budget.Ceiling(8*gib); small != gib || large != 3*gib {
		t.Errorf("under a limit of 4 GiB, 1 GiB became %d bytes and 8 GiB became %d", small, large)
	}
}
