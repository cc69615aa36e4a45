package sudoku

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

func parsed(t *testing.T, text string) Instance {
	t.Helper()
	in, err := Puzzle.ParseString(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return in
}

// solutions lists them all, a byte to a cell, in order.
func solutions(t *testing.T, in Instance, engine cluesat.Engine) (texts []string) {
	t.Helper()
	for _, g := range must.Sorted(t, in, cluesat.Options{Engine: engine}) {
		texts = append(texts, string(gridOf(strings.Join(strings.Fields(g), ""))))
	}
	slices.Sort(texts)
	return texts
}

// eachRule tests a few small puzzles with each kind of clue.
func eachRule(t *testing.T, test func(*testing.T, Instance)) {
	t.Helper()
	rounds := 4
	if testing.Short() {
		rounds = 2
	}
	for kind := range variant.Kinds {
		t.Run(kind.String(), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(kind), 1))
			for round := range rounds {
				size := [...]struct{ side, givens int }{{4, 1}, {6, 11}, {4, 0}, {9, 36}}[round%4]
				test(t, sampleOf(random, size.side, size.givens, kind, kind))
			}
		})
	}
}

func TestEachRuleIsStatedAlikeThreeTimes(t *testing.T) {
	eachRule(t, func(t *testing.T, in Instance) {
		checked := slices.DeleteFunc(solutions(t, Instance{Givens: in.Givens}, cluesat.Native), func(g string) bool {
			return check(in, Grid(g)) != nil
		})
		for _, engine := range []cluesat.Engine{cluesat.Native, cluesat.Gophersat} {
			if got := solutions(t, in, engine); !slices.Equal(got, checked) {
				t.Errorf("%s finds %d solutions, and the check passes %d:\n%s", engine, len(got), len(checked), spell(in))
			}
		}
	})
}

func TestEachRuleSurvivesEachForm(t *testing.T) {
	eachRule(t, func(t *testing.T, in Instance) {
		want := solutions(t, in, cluesat.Native)
		for _, text := range []string{spell(in), string(appendLine(nil, in, nil)), in.link()} {
			if text == "" {
				continue
			}
			back := parsed(t, text)
			if !slices.Equal(solutions(t, back, cluesat.Native), want) || back.rules != nil && back.rules.Unread != nil {
				t.Errorf("%s\nis read back as\n%s", spell(in), spell(back))
			}
		}
	})
}

func TestCandidatesAreThoseOfAllSolutions(t *testing.T) {
	eachRule(t, func(t *testing.T, in Instance) {
		board, all := playBoard(in), solutions(t, in, cluesat.Native)
		got, err := board.Candidates(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for i, spot := range board.Spots {
			var want []int
			for _, g := range all {
				want = append(want, int(g[spot.Index]))
			}
			slices.Sort(want)
			if slices.Sort(got[i]); !slices.Equal(got[i], slices.Compact(want)) {
				t.Fatalf("%s can be %v, not %v:\n%s", spot.Name, want, got[i], spell(in))
			}
		}
	})
}

// The three statements of a rule could all mistake it, so here each meets a grid
// in one place and breaks it in another, as the manual words it.
func TestRulesMeanWhatTheManualSays(t *testing.T) {
	const full = "123456 456123 231564 564231 312645 645312"
	for met, broken := range map[string]string{
		"cage 3 r1c1 r1c2":                                      "cage r1c1 r2c4",
		"extraregion r1c1 r2c1 r2c2":                            "extraregion r1c2 r3c1",
		"clone r1c1 r1c2 r2c4 r2c5":                             "clone r1c1 r1c2 r2c5 r2c4",
		"quadruple 1 5 r1c1 r1c2 r2c1 r2c2":                     "quadruple 1 1 r1c1 r1c2 r2c1 r2c2",
		"candidates 12 r1c1 r1c2":                               "candidates 12 r1c3",
		"odd r1c1 r1c3 even r1c2":                               "odd r1c2",
		"minimum r1c1 r1c2":                                     "minimum r1c2",
		"maximum r2c3":                                          "maximum r2c2",
		"rowindexer r1c1 r6c1":                                  "rowindexer r2c1",
		"columnindexer r2c1":                                    "columnindexer r3c1",
		"boxindexer r2c1":                                       "boxindexer r3c1",
		"difference r1c1 r1c2 white 3 r1c1 r2c1":                "difference r1c1 r2c1",
		"ratio r1c2 r1c1 black 4 r1c1 r2c1":                     "ratio r1c2 r1c3",
		"x r4c2 r4c3 v r1c2 r1c3":                               "v r1c1 r1c2",
		"littlekiller 6 r0c3 r1c2":                              "littlekiller 6 r0c1 r1c2",
		"sandwich 14 r1c0 sandwich 0 r2c0":                      "sandwich 21 r1c0",
		"xsum 16 r2c0":                                          "xsum 16 r2c7",
		"skyscraper 3 r2c0":                                     "skyscraper 3 r2c7",
		"arrow r1c3 r1c2 r1c1 arrow 2 r1c1 r1c2 r2c3 r1c4 r2c5": "arrow r1c1 r1c2 r1c3",
		"doublearrow r1c1 r1c2 r1c3 r1c4":                       "doublearrow r1c1 r1c2 r1c3",
		"thermo r1c1 r1c2 r2c2":                                 "thermo r1c2 r3c1",
		"slowthermo r1c2 r3c1 r2c1":                             "slowthermo r1c2 r1c1",
		"palindrome r3c3 r2c3 r2c4":                             "palindrome r1c1 r1c2",
		"between r2c2 r1c3 r1c2":                                "between r1c1 r2c2 r1c3",
		"lockout r1c1 r2c2 r2c1":                                "lockout r1c1 r2c2 r1c3",
		"renban r1c3 r1c2 r2c1":                                 "renban r1c1 r1c2 r2c1",
		"nabner r1c1 r2c2 r1c3":                                 "nabner r1c1 r2c2 r1c2",
		"whispers r2c1 r1c1 r2c2":                               "whispers r1c3 r2c2",
		"regionsum r1c2 r1c3 r1c4 r2c4":                         "regionsum r1c3 r1c4",
		"entropic r1c2 r1c3 r2c2 r1c1":                          "entropic r1c2 r1c3 r1c4",
		"modular r1c1 r1c2 r1c3 r1c4":                           "modular r1c1 r1c2 r2c1",
		"zipper r1c1 r2c2 r2c1":                                 "zipper r1c1 r1c2 r1c3",
	} {
		g := gridOf(strings.ReplaceAll(full, " ", ""))
		if err := check(parsed(t, "size 6 "+met), g); err != nil {
			t.Errorf("%s: %v", met, err)
		}
		if check(parsed(t, "size 6 "+broken), g) == nil {
			t.Errorf("%s is met", broken)
		}
	}
}

func TestCountsOfEmptyGrids(t *testing.T) {
	for rules, want := range map[string]int64{
		"size 4 diagonal": 48, "size 4 disjoint": 168, "size 4 antiknight": 24, "size 4 antiking": 0,
		"size 6 nonconsecutive": 48, "regions 1111 2222 3333 4444": 576, "regions 11111 22222 33333 44444 55555": 161280,
	} {
		if got := must.Count(t, parsed(t, rules), cluesat.Options{}); got.Int64() != want {
			t.Errorf("%s: %v, want %d", rules, got, want)
		}
	}
}
