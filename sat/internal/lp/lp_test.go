package lp

import (
	"math"
	"testing"
)

func TestAnOddCycleIsCoveredByHalves(t *testing.T) {
	const nodes = 7
	var cost []float64
	var rows []Row
	for v := range int32(nodes) {
		cost = append(cost, 100)
		rows = append(rows, Row{[]Entry{{v, 3}, {(v + 1) % nodes, 3}}, 3, math.Inf(1)})
	}
	s := New(cost, rows)
	for epochs := 0; epochs < 8; {
		if s.Step() {
			epochs++
		}
	}
	if reached, within := s.Bounds(); math.Abs(reached-350) > 0.01 || math.Abs(within-350) > 0.01 || math.Abs(s.X[0]-0.5) > 0.01 {
		t.Errorf("got the bounds %v and %v, and the values %v", reached, within, s.X)
	}
}
