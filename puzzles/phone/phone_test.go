package phone_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
	"github.com/cluesat/cluesat/puzzles/phone"
)

var must = puzzletest.For(phone.Puzzle)

func TestCounts(t *testing.T) {
	for text, want := range map[string]int64{
		"1<2/3=1/3>4":                   12000,
		"1<>2":                          900000,
		"1<2/2<3/3<4/4<5/5<6":           210,
		"1<=2/2<=3/3<=4/4<=5/5<=6":      5005,
		"1<2/2<1":                       0,
		"3=3":                           1000000,
		"6<>6":                          0,
		"1<>2/3<>4/5<>6":                729000,
		"1<>2/2<>3/3<>4/4<>5/5<>6/6<>1": 531450,
		strings.Repeat("1<2/", 100_000): 450000,
	} {
		in := must.Parse(t, text)
		for _, engine := range append(puzzletest.Engines(), cluesat.BDD) {
			if got := must.Count(t, in, cluesat.Options{Engine: engine}); got.Int64() != want {
				t.Errorf("%.40s on %s: got %v, want %d", text, engine, got, want)
			}
		}
	}
}

// The conformance samples have few answers, so they say little about large classes.
func TestClassesAgreeWithTheNativeCount(t *testing.T) {
	for seed := range uint64(60) {
		in := must.Generate(t, 1+int(seed%10), seed)
		if must.Count(t, in, cluesat.Options{Engine: cluesat.Gophersat, CrossCheck: true}).Sign() == 0 {
			t.Errorf("no number obeys %v", in)
		}
	}
}

func TestSharesAddUpAcrossEngines(t *testing.T) {
	in := must.Parse(t, "1<>2/5<6")
	var sum int64
	for i, engine := range []cluesat.Engine{cluesat.Gophersat, cluesat.Native, cluesat.BDD} {
		sum += must.Count(t, in, cluesat.Options{Engine: engine, Share: cluesat.Share{Part: i + 1, Parts: 3}}).Int64()
	}
	if sum != 405000 {
		t.Errorf("the shares add up to %d, want 405000", sum)
	}
}

func TestInputAsTyped(t *testing.T) {
	const want = "1<=2\n3<>4\n5=6\n2>=5\n"
	for _, text := range []string{
		"1≤2/3≠4/5=6/2≥5",
		"1 <= 2/3 != 4/5 == 6/2 > = 5/1<=2",
		"\ufeff# title\r/\r/1\u00a0<=\t2 \r/3<>4\r/5=6\r/2>=5",
		`1,<=,2/3;<>;4;;/"5=6"/2>=5,`,
	} {
		if got := phone.Puzzle.Spell(must.Parse(t, text)); got != want {
			t.Errorf("%q is read as %q", text, got)
		}
	}
}

func TestBadInput(t *testing.T) {
	must.Refuse(t, map[string]string{
		"l<2/3<4":        `the first position should be a whole number, not "l"`,
		"My numbers/1<2": "expected a relation",
		"1<2/0<2":        "must be at least 1",
		"1<7":            "over the limit of 6",
		"1<":             "the second position",
		"1<2<3":          "a line holds one relation",
		"1=>2":           `not "=>"`,
		",,":             "expected a relation",
	})
	for _, r := range []phone.Relation{{}, {Left: 1, Sign: phone.Less, Right: 7}, {Left: 1, Sign: 7, Right: 2}} {
		_, err := phone.Puzzle.Count(t.Context(), phone.Instance{Relations: []phone.Relation{r}}, cluesat.Options{})
		if !errors.Is(err, cluesat.ErrUsage) {
			t.Errorf("%v: got %v, want bad usage", r, err)
		}
	}
}

func TestExplainQuotesRelationsAsTyped(t *testing.T) {
	must.Clash(t, must.Parse(t, "1 ≤ 2/4<5/2<3/5!=6/3 == 1"), "1 ≤ 2", "2<3", "3 == 1")
}
