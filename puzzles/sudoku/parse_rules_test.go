package sudoku

import (
	"errors"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/fpuzzles"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/lzstring"
)

const (
	emptyFour  = "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0"
	givenFour  = "1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2"
	arrow      = `"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2","R1C3"]]}]`
	emptyRow   = "[{},{},{},{}]"
	uniqueGrid = `[[{"value":1,"given":true},{},{},{}],[{},{},{"value":3,"given":true},{}],` +
		`[{},{"value":2,"given":true},{},{}],[{},{},{},{"value":4,"given":true}]]`
)

// document returns f-puzzles JSON for an empty 4×4 grid with some more keys.
func document(keys string) string {
	return `{"size":4,"grid":[` + strings.Repeat(emptyRow+",", 3) + emptyRow + "]," + keys + "}"
}

// variantTexts has, for each way to write a variant, the typed form that it stands for.
func variantTexts() map[string]string {
	cage, typed := document(`"killercage":[{"cells":["R1C1","R1C2"],"value":"3"}]`), emptyFour+"\ncage 3 r1c1 r1c2"
	data := lzstring.Compress(cage)
	jigsaw := givenFour + "\nregions\n1 1 1 2\n1 2 2 2\n3 3 3 4\n3 4 4 4"
	return map[string]string{
		"size 4\nCage: 3 R1C1, R1C2\r\n":             typed,
		"size 4\n3=r1c1+r1c2":                        typed,
		"killer 3 r1c1 r1c2\n....\n....\n....\n....": typed,
		"................ cage 3 r1c1 r1c2":          typed,
		cage:                                         typed,
		strings.ReplaceAll(cage, ",", ",\n"):         typed,
		"https://f-puzzles.com/?load=" + data:        typed,
		"https://sudokupad.app/fpuz" + data + "?x=1": typed,
		"https://sudokupad.app/fpuzzles" + strings.NewReplacer("+", "%2B", "/", "%2F").Replace(data): typed,

		"1...\n....\n....\n...2\nregions\naaab\nabbb\ncccd\ncddd": jigsaw,
		"1..............2 regions aaababbbcccdcddd":               jigsaw,
		"2x2x:1n2":                           givenFour + "\ndiagonal+\ndiagonal-",
		"https://puzz.link/p?sudoku/4/4/1t2": givenFour,

		"size 4\nodd r1c1 r2c2; anti-knight":                         emptyFour + "\nodd r1c1\nodd r2c2\nantiknight",
		"size 4x4\nKiller cage 3 r1c1 r1c2":                          typed,
		"https://example.org/play/fpuzzles" + data:                   typed,
		"size 4\nanti knight\nlittle killer 3 r0c3 r1c2\ndiagonal -": emptyFour + "\nantiknight\nlittlekiller 3 r0c3 r1c2\ndiagonal-",
		document(`"antiknight":true,"ruleset":"A knight's move apart.","cage":[{"cells":["R1C1"],"value":"msgcorrect: Yes"}]`): emptyFour + "\nantiknight",
		document(arrow + `,"circle":[{"cells":["R1C1"]}],"solution":[3,1,2,4, 2,4,3,1, 1,2,4,3, 4,3,1,2]`):                     emptyFour + "\narrow r1c1 r1c2 r1c3",
		"size 4\nsandwich 5 r1c4 r1c3": emptyFour + "\nsandwich 5 r1c5",
		document(`"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2"],["R1C1","R2C2"]]}]`):      emptyFour + "\narrow r1c1 r1c2\narrow r1c1 r2c2",
		document(`"renban":[{"lines":[["R1C1","R1C2"]]}],"line":[{"lines":[["R1C1","R1C2"]]}]`): emptyFour + "\nrenban r1c1 r1c2",
		strings.Replace(document(`"antiking":true`), "{}", `{"value":3}`, 1):                    emptyFour + "\nantiking",
	}
}

func TestEachWayToWriteAVariant(t *testing.T) {
	for text, want := range variantTexts() {
		if got := spell(parsed(t, text)); got != want {
			t.Errorf("%s\nis read as\n%s", text, got)
		}
	}
}

func TestBadVariantsNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"cage 3 r1c1 r1c2\nthremo r1c1 r1c2": "is not a rule",
		"cage 3 r1c1 r1c10":                  "not in the 9×9 grid",
		"cage 3 r1c1 r1c1":                   "has r1c1 twice",
		"arrow 2 r1c2 r1c1 r2c1 r3c1":        "from the left",
		document(`"littlekillersum":[{"cell":"R0C1","direction":"SE","value":"6"}]`):       "must be UL",
		document(`"line":[{"lines":[[` + strings.Repeat(`"R1C1",`, 30_000) + `"R1C2"]]}]`): "at most",
		"size 4x6\nantiking":                   "one number",
		"https://sudokumaker.app/?puzzle=N4Ig": "SudokuMaker",
		"white r1c1 r3c3":                      "not neighbours",
		"sandwich 5 r2c2":                      "should start at the edge",
		"size 5\nantiking":                     "needs `regions`",
		"regions aaaaabbbcccdcddd":             "has 5 cells",
		"https://sudokupad.app/abc123":         "nothing is fetched",
		"https://sudokupad.app/sclN4Ig":        "holds a drawing",
		"https://f-puzzles.com/?load=N4Igzglg": "cut short",
		"3x3#123":                              "copy the game ID",
		"https://f-puzzles.com/?load=" + lzstring.Compress(strings.Repeat(" ", fpuzzles.MaxDocument+1)): "more than any puzzle",
	} {
		if _, err := Puzzle.ParseString(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.60s: got %v, want %q", text, err, cause)
		}
	}
}

func TestWhatIsNotReadGivesNoFalseVerdict(t *testing.T) {
	for _, keys := range []string{
		`"circle":[{"cells":["R1C1"]}]`, `"newrule":[1]`, `"negative":["renban"]`, `"killercage":[{"cells":["R1C1"],"value":"<3"}]`,
		`"ruleset":"Cells a Knight’s move apart differ."`,
		`"solution":[1,1,1,1, 1,1,1,1, 1,1,1,1, 1,1,1,1]`,
		`"killercage":[{"cells":["R1C1","R1C2"],"unique":false}]`,
		`"killercage":[{"cells":["R1C1","R1C2"]}],"cage":[{"cells":["R1C1","R1C2"],"value":"12"}]`,
		`"whispers":[{"lines":[["R1C1","R1C2"]],"value":1}],"circle":[{"cells":["R1C2"]}]`,
		`"odd":[{"cell":"R1C1"},{"cell":"R2C3"}],"line":[{"lines":[["R1C1","R2C3"]]}]`,
	} {
		open := parsed(t, document(keys))
		for _, in := range []Instance{open, parsed(t, spell(open))} {
			if _, err := Puzzle.Count(t.Context(), in, cluesat.Options{}); !errors.Is(err, cluesat.ErrUsage) {
				t.Errorf("%s: counting gave %v", keys, err)
			}
		}
		if _, err := Puzzle.SolveBatch(t.Context(), []Instance{open}, cluesat.Options{}); !errors.Is(err, cluesat.ErrUsage) {
			t.Errorf("%s: a batch gave %v", keys, err)
		}
		unique := `{"grid":` + uniqueGrid + "," + keys + "}"
		for _, args := range []string{"solve sudoku", "count sudoku", "solve sudoku --format line"} {
			if got := command(t, Puzzle, unique, args); !strings.Contains(got, "did not read") || !strings.HasSuffix(got, "exit 0") {
				t.Errorf("%s with %s: %s", args, keys, got)
			}
		}
	}
}

func TestUnknownKeysOfCellsAreNamed(t *testing.T) {
	in := parsed(t, strings.Replace(document(`"title":""`), "{}", `{"parity":"odd","highlight":"#FF0000"}`, 1))
	if got, want := spell(in), emptyFour+"\nunread the key \"parity\" of a cell"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// Whatever is read as a variant can be written, read back, drawn and searched.
func FuzzVariant(f *testing.F) {
	for text := range variantTexts() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		in, err := Puzzle.ParseString(text)
		if err != nil || in.rules == nil {
			return
		}
		if back := parsed(t, spell(in)); len(in.rules.Unread) == 0 && spell(back) != spell(in) {
			t.Errorf("%s\nis read back as\n%s", spell(in), spell(back))
		}
		picture(in, nil)
		in.link()
		problem := in.rules.Problem(in.Givens)
		problem.Budget = 1 << 14
		_ = problem.Solve(t.Context(), func(g []uint8) bool {
			if err := check(in, g); err != nil {
				t.Errorf("%s\nhas a wrong solution: %v", spell(in), err)
			}
			return false
		})
	})
}
