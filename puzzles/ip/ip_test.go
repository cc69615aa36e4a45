package ip_test

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/ip"
)

var engines = []cluesat.Engine{cluesat.Auto, cluesat.Gophersat, cluesat.Native}

func list(t *testing.T, p ip.Pieces, o cluesat.Options) (all []string) {
	t.Helper()
	for address, err := range ip.Puzzle.Answers(t.Context(), p, o) {
		if all = append(all, address); err != nil {
			t.Fatalf("%v on %s: %v", p, o.Engine, err)
		}
	}
	return all
}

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
		for _, engine := range engines {
			if got := strings.Join(list(t, strings.Fields(pieces), cluesat.Options{Engine: engine}), " "); got != want {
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
	if got := list(t, ip.Pieces{"1", "2.2", "1.2", "2.1"}, cluesat.Options{CrossCheck: true}); len(got) != 24 {
		t.Errorf("got %d addresses, want 24", len(got))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		p := ip.Pieces(strings.Fields(ip.Puzzle.Sample(random)))
		want := inEveryOrder("", p)
		for _, engine := range engines {
			if got := list(t, p, cluesat.Options{Engine: engine}); !slices.Equal(got, want) {
				t.Fatalf("%v on %s gives %v, want %v", p, engine, got, want)
			}
		}
	}
}

func TestFifteenPieces(t *testing.T) {
	// The four 1s lead the numbers, and the other eight digits go anywhere.
	p := strings.Fields("1 1 1 1 0 3 4 5 6 7 8 9 . . .")
	const want, parts = 40320, 7
	if all := list(t, p, cluesat.Options{}); len(all) != want || !slices.IsSorted(all) {
		t.Errorf("got %d addresses, want %d in order", len(all), want)
	}
	if got := list(t, p, cluesat.Options{Limit: 1}); !slices.Equal(got, []string{"103.145.167.189"}) {
		t.Errorf("the first is %v", got)
	}
	sum := int64(0)
	for part := 1; part <= parts; part++ {
		n, err := ip.Puzzle.Count(t.Context(), p, cluesat.Options{Share: cluesat.Share{Part: part, Parts: parts}})
		if err != nil || n.Int64() > want/5 {
			t.Fatalf("share %d has %v, %v", part, n, err)
		}
		sum += n.Int64()
	}
	if sum != want {
		t.Errorf("the shares add up to %d, want %d", sum, want)
	}
}

func TestExplainNamesThePieces(t *testing.T) {
	e, err := ip.Puzzle.Explain(t.Context(), ip.Pieces{"1.", ".300.", "2", "45"}, cluesat.Options{})
	if err != nil || len(e.Clash) != 1 || e.Clash[0].Name != "piece 2: .300." {
		t.Errorf("got %v, %v", e.Clash, err)
	}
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
	for text, want := range map[string]string{
		"Pieces\n1.2.3.4":         "a title starts with #",
		"l.2\n.3.4":               "1:1: a piece is made of digits and dots, not 'l'",
		",,":                      "no pieces",
		"1.2.3\n.-4":              "2:2:",
		"7,2\n102.\n47\n84,1":     "1:2: this comma could be a dot",
		"102.;47;84,1;7,2":        "1:11: this comma could be a dot",
		strings.Repeat("1\n", 16): "limit of 15",
	} {
		if _, err := ip.Puzzle.ParseString(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
	for _, p := range []ip.Pieces{nil, {""}, {"a"}} {
		if _, err := ip.Puzzle.Count(t.Context(), p, cluesat.Options{}); err == nil {
			t.Errorf("%q is accepted", p)
		}
	}
}

func TestJudge(t *testing.T) {
	for answer, want := range map[string]string{
		"100.0.2.0\n2.0.0.100": "",
		"100.0.2.0":            "lacks",
		"2.0.0.100\n100.0.2.0": "should come before",
		"001.0.2.0":            "leading zero",
		"2.0.0.300":            "over 255",
		"2.0.100":              "3 numbers",
		"2.100.0.0":            "cannot be cut",
		"No solution":          "there is a solution",
	} {
		p := ip.Pieces{".0.", "00", "1", "2.0"}
		err := ip.Puzzle.Judge(t.Context(), p, cluesat.Options{}, puzzlekit.NewScanner("answer", strings.NewReader(answer)))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", answer, err, want)
		}
	}
}
