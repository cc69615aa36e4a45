package pencil_test

import (
	"iter"
	"slices"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzles/pencil"
)

// Both engines list numberlink by way of taut lines, so neither is a check on that.
func TestTautLinesStandForEachAnswerOnce(t *testing.T) {
	const uncounted = -1
	puzzle := pencil.Numberlink.Puzzle()
	plain := *pencil.Numberlink
	plain.Normal = nil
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
		unaided := *board
		unaided.Genre = &plain
		want := sortedTexts(t, plain.Puzzle().Answers(t.Context(), &unaided, cluesat.Options{Engine: cluesat.Native}))
		if len(want) == 0 || count != uncounted && len(want) != count {
			t.Fatalf("%q has %d answers", text, len(want))
		}
		for _, engine := range []cluesat.Engine{cluesat.Gophersat, cluesat.Native} {
			got := sortedTexts(t, puzzle.Answers(t.Context(), board, cluesat.Options{Engine: engine}))
			if !slices.Equal(got, want) {
				t.Errorf("%q: %s lists %d answers, want %d", text, engine, len(got), len(want))
			}
		}
	}
}

func sortedTexts(t *testing.T, answers iter.Seq2[*grid.Marks, error]) (texts []string) {
	t.Helper()
	for answer, err := range answers {
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, answer.String())
	}
	slices.Sort(texts)
	return texts
}
