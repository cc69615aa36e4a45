package luby

import "testing"

func TestTerm(t *testing.T) {
	for i, want := range []int{1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8, 1} {
		if got := Term(i + 1); got != want {
			t.Errorf("Term(%d) = %d, want %d", i+1, got, want)
		}
	}
}
