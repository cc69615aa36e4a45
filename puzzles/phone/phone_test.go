package phone_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/phone"
)

func Example() {
	in := phone.Instance{Relations: []phone.Relation{{Left: 1, Sign: phone.NotEqual, Right: 2}}}
	fmt.Println(phone.Puzzle.Count(context.Background(), in, cluesat.Options{}))
	// Output: 900000 <nil>
}

// parse reads text with a slash for each line break.
func parse(text string) (phone.Instance, error) {
	return phone.Puzzle.ParseString(strings.ReplaceAll(text, "/", "\n"))
}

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
		in, err := parse(text)
		if err != nil {
			t.Fatal(err)
		}
		for _, engine := range []cluesat.Engine{cluesat.Auto, cluesat.Gophersat, cluesat.Native, cluesat.BDD} {
			got, err := phone.Puzzle.Count(t.Context(), in, cluesat.Options{Engine: engine})
			if err != nil || got.Int64() != want {
				t.Errorf("%.40s on %s: got %v, %v; want %d", text, engine, got, err, want)
			}
		}
	}
}

// The conformance samples have few answers, so they say little about large classes.
func TestClassesAgreeWithTheNativeCount(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		in, err := phone.Puzzle.Generate(t.Context(), cluesat.Recipe{Width: 1 + i%10, Height: 1 + i%10, Rand: rng})
		if err != nil {
			t.Fatal(err)
		}
		count, err := phone.Puzzle.Count(t.Context(), in, cluesat.Options{Engine: cluesat.Gophersat, CrossCheck: true})
		if err != nil || count.Sign() == 0 {
			t.Errorf("%v: got %v, %v", in, count, err)
		}
	}
}

func TestSharesAddUpAcrossEngines(t *testing.T) {
	in, err := parse("1<>2/5<6")
	if err != nil {
		t.Fatal(err)
	}
	var sum int64
	for i, engine := range []cluesat.Engine{cluesat.Gophersat, cluesat.Native, cluesat.BDD} {
		count, err := phone.Puzzle.Count(t.Context(), in, cluesat.Options{Engine: engine, Share: cluesat.Share{Part: i + 1, Parts: 3}})
		if err != nil {
			t.Fatal(err)
		}
		sum += count.Int64()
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
		if in, err := parse(text); err != nil || phone.Puzzle.Spell(in) != want {
			t.Errorf("%q: got %v, %v", text, in, err)
		}
	}
}

func TestBadInput(t *testing.T) {
	for text, want := range map[string]string{
		"l<2/3<4":        `the first position should be a whole number, not "l"`,
		"My numbers/1<2": "expected a relation",
		"1<2/0<2":        "must be at least 1",
		"1<7":            "over the limit of 6",
		"1<":             "the second position",
		"1<2<3":          "a line holds one relation",
		"1=>2":           `not "=>"`,
		",,":             "expected a relation",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	for _, r := range []phone.Relation{{}, {Left: 1, Sign: phone.Less, Right: 7}, {Left: 1, Sign: 7, Right: 2}} {
		_, err := phone.Puzzle.Count(t.Context(), phone.Instance{Relations: []phone.Relation{r}}, cluesat.Options{})
		if !errors.Is(err, cluesat.ErrUsage) {
			t.Errorf("%v: got %v, want bad usage", r, err)
		}
	}
}

func TestExplainQuotesRelationsAsTyped(t *testing.T) {
	in, err := parse("1 ≤ 2/4<5/2<3/5!=6/3 == 1")
	if err != nil {
		t.Fatal(err)
	}
	e, err := phone.Puzzle.Explain(t.Context(), in, cluesat.Options{})
	var names []string
	for _, clue := range e.Clash {
		names = append(names, clue.Name)
	}
	if got := strings.Join(names, "/"); err != nil || got != "1 ≤ 2/2<3/3 == 1" {
		t.Errorf("got %q, %v", got, err)
	}
}
