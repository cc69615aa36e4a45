package sparse

import (
	"maps"
	"testing"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packtest"
)

func TestAgreesWithBacktracking(t *testing.T) {
	for seed := range 200 {
		p := packtest.Random(seed)
		if Work(p) > 1e6 {
			continue
		}
		placements, want := packtest.All(p), map[packing.Berth]uint64{}
		for _, ships := range placements {
			for _, ship := range ships {
				want[ship]++
			}
		}
		total, uses := Count(packtest.Unlimited(t), p)
		maps.DeleteFunc(uses, func(_ packing.Berth, n uint64) bool { return n == 0 })
		if total != uint64(len(placements)) || !maps.Equal(uses, want) {
			t.Fatalf("seed %d: got %d and %v, want %d and %v", seed, total, uses, len(placements), want)
		}
	}
}
