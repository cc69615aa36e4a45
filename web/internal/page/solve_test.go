package page

import (
	"strings"
	"testing"

	"github.com/cluesat/cluesat/puzzles/grids"
)

func TestASlowVerdictGivesWayToASolutionOnce(t *testing.T) {
	desk := NewDesk(grids.All())
	desk.patience = 0
	for _, c := range []struct{ text, says string }{
		{"1 . 1\n2 . 2", "Here is a solution."},
		{"1 . 1\n2 . 2", "The solution is unique."},
		{"1 2\n2 1", "There is no solution."},
	} {
		got, err := desk.handle(t.Context(), request{Do: "solve", Genre: "numberlink", Text: c.text}, nil)
		if err != nil || !strings.HasPrefix(got.Says, c.says) || len(got.Views) != 1 {
			t.Errorf("for %q the page says %q (%v), not %q", c.text, got.Says, err, c.says)
		}
	}
}
