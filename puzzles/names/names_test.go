package names_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
	"github.com/cluesat/cluesat/puzzles/names"
)

var must = puzzletest.For(names.Puzzle)

func TestKnownCounts(t *testing.T) {
	for text, want := range map[string]string{
		"2/a/bb":              "28",
		"1/a/b":               "0",
		"3/a/aaa":             "1",
		"3/azz/b":             "0",
		"14/a/zzzzzzzzzzzzzz": "67090373691429037012",
	} {
		for _, engine := range append(puzzletest.Engines(), cluesat.BDD) {
			if got := must.Count(t, must.Parse(t, text), cluesat.Options{Engine: engine}); got.String() != want {
				t.Errorf("%s on %s gives %v, want %s", text, engine, got, want)
			}
		}
	}
}

func TestLongNames(t *testing.T) {
	// All the 26 + 26² + … names but the first and the last.
	want, power := big.NewInt(-2), big.NewInt(1)
	for range 1000 {
		want.Add(want, power.Mul(power, big.NewInt(26)))
	}
	if got := must.Count(t, must.Parse(t, "1000/a/"+strings.Repeat("z", 1000)), cluesat.Options{}); got.Cmp(want) != 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestClassesAgreeWithArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	name := func() string {
		letters := make([]byte, 1+random.IntN(6))
		for i := range letters {
			letters[i] = "aabmzz"[random.IntN(6)]
		}
		return string(letters)
	}
	for range 300 {
		if one, other := name(), name(); one != other {
			r := names.Range{Length: 6 + random.IntN(3), After: min(one, other), Before: max(one, other)}
			must.Count(t, r, cluesat.Options{Engine: cluesat.Gophersat, CrossCheck: true})
		}
	}
}

func TestSharesAreEvenAndAddUp(t *testing.T) {
	const parts = 7
	for _, text := range []string{"14/ka/me", "14/azzzzzk/baaaaab", "20/same/sameaab", "3/a/bzz"} {
		r := must.Parse(t, text)
		whole := must.Count(t, r, cluesat.Options{})
		if _, most := must.Shares(t, r, parts, whole); most.Mul(most, big.NewInt(5)).Cmp(whole) > 0 {
			t.Errorf("%s: a share has over a fifth of the names", text)
		}
		must.Count(t, r, cluesat.Options{Engine: cluesat.Native, Share: cluesat.Share{Part: 1, Parts: parts}, CrossCheck: true})
	}
}

func TestListStreamsInOrder(t *testing.T) {
	for text, want := range map[string][]string{
		"40/a/z":  {"aa", "aaa", "aaaa", "aaaaa"},
		"2/ax/bc": {"ay", "az", "b", "ba"},
	} {
		if got := must.List(t, must.Parse(t, text), cluesat.Options{Limit: 4}); !slices.Equal(got, want) {
			t.Errorf("%s gives %v, want %v", text, got, want)
		}
	}
}

func TestInputAsTyped(t *testing.T) {
	for _, text := range []string{"2 a bb", "2,a,bb", "2; A; Bb", "\ufeff2\r/\r/a \r/\tbb", "Names, round 3/2/a/bb", "2\u00a0\"a\"\u00a0\"bb\""} {
		if got := must.Parse(t, text); got != (names.Range{Length: 2, After: "a", Before: "bb"}) {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}

func TestBadInput(t *testing.T) {
	must.Refuse(t, map[string]string{
		"2 a":       "S2 should follow",
		"0 a b":     "at least 1",
		"10001 a b": "limit of 10000",
		"2 abc b":   "1:5: the string S1 has 3 letters",
		"2 a b1":    "1:6: the string S2 holds U+0031 '1'",
		"2 а b":     "U+0430",
		"2 b a":     "before S2",
		"2 a a":     "before S2",
		"2 a b c":   `unexpected "c"`,
		"2 a b\xff": "not a letter",
	})
	for _, r := range []names.Range{{}, {2, "a", ""}, {2, "b", "a"}, {2, "A", "b"}} {
		if _, err := names.Puzzle.Count(t.Context(), r, cluesat.Options{}); err == nil {
			t.Errorf("%v is accepted", r)
		}
	}
}
