package squares

import (
	"slices"
	"testing"

	"github.com/cluesat/cluesat/puzzlekit"
)

func TestSamplesFirstYieldsEachAnswerOnce(t *testing.T) {
	answer := func(column int) []puzzlekit.Square { return []puzzlekit.Square{{Column: column}} }
	samples, tries := [][]puzzlekit.Square{nil, answer(2), answer(2), answer(1)}, 0
	sample := func() []puzzlekit.Square {
		tries++
		return samples[(tries-1)%len(samples)]
	}
	every := slices.Values([][]puzzlekit.Square{answer(0), answer(1), answer(2), answer(3)})
	got := slices.Concat(slices.Collect(SamplesFirst(t.Context(), sample, every))...)
	if text := Format(got, ' '); text != "c1 b1 a1 d1" {
		t.Errorf("got %s, want the samples c1 b1 and then a1 d1", text)
	}
}
