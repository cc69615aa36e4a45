package ip_test

import (
	"math/big"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
	"github.com/cluesat/cluesat/puzzles/ip"
)

var must = puzzletest.For(ip.Puzzle)

func TestKnownAddresses(t *testing.T) {
	for pieces, want := range map[string]string{
		"7.2 102. 47 84.1":                  "102.84.17.247",
		".0. 00 1 2.0":                      "100.0.2.0 2.0.0.100",
		"255.255.255.255":                   "255.255.255.255",
		"1 1 1 1 1 1 1 1 1 1 1 1 . . .":     "111.111.111.111",
		"11 1 1 1 1 1 1 1 1 1 1 1 . . .":    "",
		"1 1 1 3 4 5 6 7 8 9 9 0 . . .":     "",
		"1 2 1 2 3 4 5 6 7 8 9 0 0 . .":     "",
		"1.1.1.256":                         "",
		"1":                                 "",
		"1.1.1." + strings.Repeat("1", 999): "",
	} {
		for _, engine := range puzzletest.Engines() {
			if got := strings.Join(must.List(t, strings.Fields(pieces), cluesat.Options{Engine: engine}), " "); got != want {
				t.Errorf("%s on %s gives %q, want %q", pieces, engine, got, want)
			}
		}
	}
}

// inEveryOrder asks the standard library about each permutation.
func inEveryOrder(text string, left []string) (valid []string) {
	if _, err := netip.ParseAddr(text); err == nil && len(left) == 0 {
		return []string{text}
	}
	for i, piece := range left {
		valid = append(valid, inEveryOrder(text+piece, slices.Concat(left[:i], left[i+1:]))...)
	}
	slices.Sort(valid)
	return slices.Compact(valid)
}

func TestAgainstPermutations(t *testing.T) {
	if got := must.List(t, ip.Pieces{"1", "2.2", "1.2", "2.1"}, cluesat.Options{CrossCheck: true}); len(got) != 24 {
		t.Errorf("got %d addresses, want 24", len(got))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		p := ip.Pieces(strings.Fields(ip.Puzzle.Sample(random)))
		want := inEveryOrder("", p)
		for _, engine := range puzzletest.Engines() {
			if got := must.List(t, p, cluesat.Options{Engine: engine}); !slices.Equal(got, want) {
				t.Fatalf("%v on %s gives %v, want %v", p, engine, got, want)
			}
		}
	}
}

func TestFifteenPieces(t *testing.T) {
	// The four 1s lead the numbers, and the other eight digits go anywhere.
	p := strings.Fields("1 1 1 1 0 3 4 5 6 7 8 9 . . .")
	const want, parts = 40320, 7
	if all := must.List(t, p, cluesat.Options{}); len(all) != want || !slices.IsSorted(all) {
		t.Errorf("got %d addresses, want %d in order", len(all), want)
	}
	if got := must.List(t, p, cluesat.Options{Limit: 1}); !slices.Equal(got, []string{"103.145.167.189"}) {
		t.Errorf("the first is %v", got)
	}
	if _, most := must.Shares(t, p, parts, big.NewInt(want)); most.Int64() > want/5 {
		t.Errorf("a share has %v", most)
	}
}

func TestExplainNamesThePieces(t *testing.T) {
	must.Clash(t, ip.Pieces{"1.", ".300.", "2", "45"}, "piece 2: .300.")
}

func TestInputAsTyped(t *testing.T) {
	for _, text := range []string{
		"\ufeff# 2 of 3\r\n7.2 \r\n\r\n102.\r\n\t47\r\n84.1", "7.2 102. 47 84.1", "7.2,102.,47,84.1", "7.2; 102.; 47; 84.1",
		"\"7.2\",\n\"102.\",\n47,\n84.1\u00a0",
	} {
		if got, err := ip.Puzzle.ParseString(text); err != nil || !slices.Equal(got, ip.Pieces{"7.2", "102.", "47", "84.1"}) {
			t.Errorf("%q is read as %v, %v", text, got, err)
		}
	}
}

func TestBadInput(t *testing.T) {
	must.Refuse(t, map[string]string{
		"Pieces\n1.2.3.4":         "a title starts with #",
		"l.2\n.3.4":               "1:1: a piece is made of digits and dots, not 'l'",
		",,":                      "no pieces",
		"1.2.3\n.-4":              "2:2:",
		"7,2\n102.\n47\n84,1":     "1:2: this comma could be a dot",
		"102.;47;84,1;7,2":        "1:11: this comma could be a dot",
		strings.Repeat("1\n", 16): "limit of 15",
	})
	for _, p := range []ip.Pieces{nil, {""}, {"a"}} {
		if _, err := ip.Puzzle.Count(t.Context(), p, cluesat.Options{}); err == nil {
			t.Errorf("%q is accepted", p)
		}
	}
}

func TestJudge(t *testing.T) {
	must.Judge(t, ip.Pieces{".0.", "00", "1", "2.0"}, map[string]string{
		"100.0.2.0\n2.0.0.100": "",
		"100.0.2.0":            "lacks",
		"2.0.0.100\n100.0.2.0": "should come before",
		"001.0.2.0":            "leading zero",
		"2.0.0.300":            "over 255",
		"2.0.100":              "3 numbers",
		"2.100.0.0":            "cannot be cut",
		"No solution":          "there is a solution",
	})
}
