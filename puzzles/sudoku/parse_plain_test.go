package sudoku

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/puzzlekit"
)

func TestPlainRowsReadAsAnyRowsDo(t *testing.T) {
	r, taken := rand.New(rand.NewPCG(1, 2)), 0
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	for range 2000 {
		g, fill := gridOf(solutionLine), r.Float64()
		for i := range g {
			if r.Float64() > fill {
				g[i] = 0
			}
		}
		text := layOut(g, strings.Split(pick("0", ".")+"123456789", ""), pick("", " ", ",", "\t"), "", pick("\n", " \n"))
		text += pick("", "\n", "\n\n", ",,,\n") + pick("", text, "Grid 2\n"+text, "# 2\n"+text, "diagonal\n", "123456789\n")
		quick, slow := puzzlekit.NewScanner("", strings.NewReader(text)), puzzlekit.NewScanner("", strings.NewReader(text))
		got, ok := readPlainRows(quick)
		if !ok {
			continue
		}
		taken++
		hasRules := rulesFollowGrid(slow)
		if want, _, err := readRows(slow); err != nil || hasRules || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\ngives %v, not %v (%v)", text, got, want, err)
		}
	}
	if taken < 300 {
		t.Errorf("only %d grids were plain", taken)
	}
}

func TestEveryVariantStemIsFound(t *testing.T) {
	for _, stem := range variantStems {
		if namedVariant("a "+stem+"s puzzle") == "" {
			t.Errorf("%s is out of order", stem)
		}
	}
}

func TestSolvingStepsArePassedOver(t *testing.T) {
	const step = "Round: 1 - Mark given (Row: 1 - Column: 7 - Value: 9)"
	for _, layout := range []string{"%s\n1. %s\n2. %[2]s\n\n", "%[2]s\n%[2]s\n%[1]s\n", "%s,1. %s -- 2. %[2]s -- 3. %[2]s,\n"} {
		text, found := strings.Repeat(fmt.Sprintf(layout, puzzleLine, step), 2), 0
		for record, err := range puzzlekit.Records(puzzlekit.NewScanner("in", strings.NewReader(text)), parse) {
			if err != nil || !strings.HasPrefix(record.Name, "in:") || found == 0 && len(record.Notes) != 1 {
				t.Errorf("%s\ngives %+v, %v", text, record, err)
			}
			found++
		}
		if found != 2 {
			t.Errorf("%s\nholds 2 puzzles, not %d", text, found)
		}
	}
}
