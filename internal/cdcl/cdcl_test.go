package cdcl

import (
	"slices"
	"testing"
)

func TestLuby(t *testing.T) {
	for i, want := range []int{1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8, 1} {
		if got := Luby(i + 1); got != want {
			t.Errorf("term %d is %d, not %d", i+1, got, want)
		}
	}
}

func TestRecentConflictsComeFirst(t *testing.T) {
	h := NewVSIDS(6, 1e-90) // so that the activities are rescaled too
	h.Admit(5, 0.5)
	for _, v := range []int32{3, 0, 1, 3} {
		h.Bump(v)
		h.Decay()
	}
	for v := range int32(6) {
		h.Restore(v)
	}
	var order []int32
	for v, ok := h.Pop(); ok; v, ok = h.Pop() {
		order = append(order, v)
	}
	if want := []int32{3, 1, 0, 5}; !slices.Equal(order, want) {
		t.Errorf("got %v, want %v", order, want)
	}
}
