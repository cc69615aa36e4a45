package hotkeys

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

var must = puzzletest.For(Puzzle)

const alphabet = "abcdefghijklmnopqrstuvwxyz"

func captions(text string) Instance { return Instance{Captions: strings.Fields(text)} }

func expectCount(t *testing.T, in Instance, engine cluesat.Engine, want *big.Int) {
	t.Helper()
	if got := must.Count(t, in, cluesat.Options{Engine: engine}); got.Cmp(want) != 0 {
		t.Errorf("%.60s on %s: counted %v, want %v", fmt.Sprint(in), engine, got, want)
	}
}

func expectCost(t *testing.T, in Instance, engine cluesat.Engine, want []int) {
	t.Helper()
	keys, found, err := Puzzle.Solve(t.Context(), in, cluesat.Options{Engine: engine})
	if !found || !slices.Equal(cost(in, keys), want) {
		t.Errorf("%.60s on %s: got %q, %v; want the cost %v", fmt.Sprint(in), engine, keys, err, want)
	}
}

func TestKnownOptima(t *testing.T) {
	for _, c := range []struct {
		captions           string
		keyless, positions int
		count              int64
	}{
		{"yes no cancel", 0, 3, 1},
		{"abc bca acb aaaa", 1, 4, 2},
		{strings.Repeat("abcdefghi ", 10), 1, 45, 3628800},
		{strings.Repeat("abcdefghij ", 10), 0, 55, 3628800},
		{strings.Repeat("abcdefghi ", 9) + "abcdefghij", 0, 55, 362880},
	} {
		for _, engine := range puzzletest.Engines() {
			expectCost(t, captions(c.captions), engine, []int{c.keyless, c.positions})
			expectCount(t, captions(c.captions), engine, big.NewInt(c.count))
		}
	}
}

// Both engines rest on one set of prices, so here every assignment is tried.
func TestAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		in := must.Parse(t, sample(rng))
		best, count := bruteForce(in, nil)
		for _, engine := range puzzletest.Engines() {
			expectCost(t, in, engine, best)
			expectCount(t, in, engine, big.NewInt(count))
		}
	}
}

// bruteForce returns the least cost of an answer that starts with keys, and how many have it.
func bruteForce(in Instance, keys Keys) (best []int, count int64) {
	if len(keys) == len(in.Captions) {
		return cost(in, keys), 1
	}
	best, count = bruteForce(in, append(keys, 0))
	for _, k := range []byte(alphabet) {
		if position(in.Captions[len(keys)], k) == 0 || slices.Contains(keys, k) {
			continue
		}
		switch other, n := bruteForce(in, append(keys, k)); slices.Compare(other, best) {
		case -1:
			best, count = other, n
		case 0:
			count += n
		}
	}
	return best, count
}

func TestWrongPricesChangeNoCost(t *testing.T) {
	in, rng := captions("abc bca acb aaaa cd"), rand.New(rand.NewPCG(1, 2))
	wrong := prices{letter: rng.Perm(letters), caption: rng.Perm(len(in.Captions))}
	keys := make([]encode.Int, len(in.Captions))
	var sum sat.Sum
	built, err := encode.Build(t.Context(), encode.Settings{}, func(b *encode.Builder) {
		model(b, in)
		for i := range keys {
			keys[i] = b.Named(keyName, i)
		}
		sum = repriced(b, in, keys, sat.Sum{}, wrong)
	})
	if err != nil {
		t.Fatal(err)
	}
	for m, err := range sat.Models(t.Context(), encode.Backend(gophersat.Backend{}, encode.Encodings{}), built.Formula) {
		if err != nil {
			t.Fatal(err)
		}
		var answer Keys
		for _, k := range keys {
			answer = append(answer, key(k.Value(m)))
		}
		c := cost(in, answer)
		if want := c[0]*worth(in) + c[1]; sum.Value(m) != 0 || built.Objectives[0].Value(m) != want {
			t.Fatalf("%q is charged %d and costs %d, want 0 and %d", answer, sum.Value(m), built.Objectives[0].Value(m), want)
		}
	}
}

func TestCountsPast64Bits(t *testing.T) {
	equal := captions(strings.Repeat(alphabet+" ", 1000))
	expectCount(t, equal, cluesat.Auto, new(big.Int).MulRange(1000-25, 1000))
	expectCost(t, equal, cluesat.Gophersat, []int{1000 - 26, 26 * 27 / 2})

	var rotated Instance
	for i := range 26 * 38 {
		rotated.Captions = append(rotated.Captions, strings.Repeat(alphabet, 5)[i%26:][:100])
	}
	expectCount(t, rotated, cluesat.Auto, new(big.Int).Exp(big.NewInt(38), big.NewInt(26), nil))
}

// Each caption but the first lacks a letter of its own, so none are interchangeable.
func TestCountsDerangements(t *testing.T) {
	in := captions(alphabet[:10])
	for i := 1; i < 10; i++ {
		in.Captions = append(in.Captions, strings.Replace(alphabet[:10], alphabet[i:i+1], "a", 1))
	}
	for _, engine := range puzzletest.Engines() {
		expectCount(t, in, engine, big.NewInt(1334961+133496))
	}
}

func TestInput(t *testing.T) {
	const clean = "{[yes no]} <nil>"
	for text, want := range map[string]string{
		"\ufeff2\r\n\r\nYes\u00a0\r\n\tNO": clean,
		"My menu\n2;;\n\"yes\";;\nno,":     clean,
		"2 yes no":                         clean,
		"3\nsave as\nopen":                 `cannot hold ' '`,
		"1\nсancel":                        `cannot hold 'с'`,
		"1\n&yes":                          `cannot hold '&'`,
		"3\nyes\nno":                       "caption 3 of 3 should follow",
		"1\nyes\nno":                       `unexpected "no"`,
		"1000000000\nyes":                  "over the limit of 10000",
		"1\n" + strings.Repeat("a", 1001):  "over the limit of 1000",
	} {
		if got := fmt.Sprintln(Puzzle.ParseString(text)); !strings.Contains(got, want) {
			t.Errorf("%.30q: got %s, want %s", text, got, want)
		}
	}
}

func TestJudge(t *testing.T) {
	must.Judge(t, captions("abc bca acb aaaa"), map[string]string{
		"&abc/&bca/a&cb/aaaa":  "",
		"abc/&bca/a&cb/&aaaa":  "",
		"&abc/&bca/acb/aaaa":   "not optimal",
		"&abc/b&ca/ac&b/aaaa":  "not optimal",
		"&abc/&bca/&acb/aaaa":  "captions 1 and 3 both have the key a",
		"abc/&bca/a&cb/a&aaa":  "before the leftmost a",
		"&a&bc/&bca/a&cb/aaaa": "at most one &",
		"&abc/&bca/a&cb":       "caption 4 should follow",
	})
}
