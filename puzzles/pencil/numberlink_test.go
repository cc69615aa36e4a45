package pencil_test

import (
	"slices"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/pencil"
)

// Both engines list numberlink by way of taut lines, so neither is a check on that.
func TestTautLinesStandForEachAnswerOnce(t *testing.T) {
	const uncounted = -1
	puzzle := pencil.Numberlink.Puzzle()
	for text, count := range map[string]int{
		"1 . . .\n. . . .\n. . . .\n. . . 1":       184, // the self-avoiding walks from corner to corner
		"1 . . 2\n. . . .\n. 2 . .\n. . 1 .":       uncounted,
		". . . .\n. 1 2 .\n. ? ? .\n. . . .":       uncounted,
		"1 . . 1\n. . . .\n1 . . 1":                uncounted,
		"full\n1 . . .\n. . . .\n. . . .\n1 . . .": 8,
	} {
		board, err := puzzle.ParseString(text)
		if err != nil {
			t.Fatal(err)
		}
		var want []string
		for answer := range board.Start().Solutions(t.Context()) {
			want = append(want, answer.String())
		}
		if slices.Sort(want); len(want) == 0 || count != uncounted && len(want) != count {
			t.Fatalf("%q has %d answers", text, len(want))
		}
		for _, engine := range []cluesat.Engine{cluesat.Gophersat, cluesat.Native} {
			var got []string
			for answer, err := range puzzle.Answers(t.Context(), board, cluesat.Options{Engine: engine}) {
				if err != nil {
					t.Fatal(err)
				}
				got = append(got, answer.String())
			}
			if slices.Sort(got); !slices.Equal(got, want) {
				t.Errorf("%q: %s lists %d answers, want %d", text, engine, len(got), len(want))
			}
		}
	}
}
