// Package conformance tests a puzzle against itself: its model against its
// native solver, its parsers against its printers, and its shortcuts against
// plain listing. It needs nothing but the puzzle's Sample.
package conformance

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat"
)

// A Suite says how hard to test. The zero value is quick.
type Suite struct {
	Samples int    // 40 by default
	Seed    uint64 // of the first sample

	// Outside names a solver to compare as well, on each verdict and on short lists.
	Outside cluesat.Engine
}

// Run is Suite{}.Run.
func Run(t *testing.T, kind cluesat.Kind) { Suite{}.Run(t, kind) }

// Run fails the test if the puzzle disagrees with itself on any sample.
func (s Suite) Run(t *testing.T, kind cluesat.Kind) {
	t.Helper()
	if s.Samples == 0 {
		s.Samples = 40
	}
	t.Run("example", func(t *testing.T) { checkExample(t, kind) })
	t.Run("samples", func(t *testing.T) {
		for i := range uint64(s.Samples) {
			c := newCase(t, kind, s.Seed+i)
			c.checkEngines()
			c.checkOutside(s.Outside)
			if i >= 100 && i%10 != 0 {
				continue // a long run is for comparing the engines, and the rest costs more
			}
			c.checkSpelling()
			c.checkShares()
			c.checkExport()
			c.checkJudge()
			c.checkExplanation()
			c.checkPlay()
		}
	})
	t.Run("teeth", func(t *testing.T) { checkTeeth(t, kind, s.Seed) })
}

// maxAnswers keeps a sample quick to list.
const maxAnswers = 10_000

// A testCase is one sample and the answers that the reference engine lists for it.
type testCase struct {
	*testing.T
	cluesat.Instance
	kind      cluesat.Kind
	seed      uint64
	rand      *rand.Rand
	text      string
	reference cluesat.Engine
	want      []string // sorted
}

func newCase(t *testing.T, kind cluesat.Kind, seed uint64) *testCase {
	t.Helper()
	c := &testCase{T: t, kind: kind, seed: seed, rand: rand.New(rand.NewPCG(seed, 0)), reference: cluesat.Gophersat}
	if kind.Abilities().Native {
		c.reference = cluesat.Native
	}
	c.text = kind.SampleText(c.rand)
	var err error
	c.Instance, err = kind.Instance(c.text)
	c.must("parsing", err)
	c.want = c.list(cluesat.Options{Engine: c.reference, Limit: maxAnswers + 1})
	if len(c.want) > maxAnswers {
		c.failf("a sample should have at most %d answers", maxAnswers)
	}
	if len(slices.Compact(slices.Clone(c.want))) != len(c.want) {
		c.failf("%s lists an answer twice", c.reference)
	}
	return c
}

func (c *testCase) failf(format string, args ...any) {
	c.Helper()
	c.Fatalf("%s\non seed %d:\n%s", fmt.Sprintf(format, args...), c.seed, c.text)
}

func (c *testCase) must(doing string, err error) {
	c.Helper()
	if err != nil {
		c.failf("%s: %v", doing, err)
	}
}

func (c *testCase) tryList(o cluesat.Options) ([]string, error) {
	var texts []string
	for a, err := range c.Answers(c.Context(), o) {
		if err != nil {
			return nil, err
		}
		texts = append(texts, a.Text)
	}
	slices.Sort(texts)
	return texts, nil
}

func (c *testCase) list(o cluesat.Options) []string {
	c.Helper()
	texts, err := c.tryList(o)
	c.must("listing on "+describe(o), err)
	return texts
}

func describe(o cluesat.Options) string {
	return fmt.Sprintf("%s (encodings %v, share %v)", o.Engine, o.Encodings, o.Share)
}

func (c *testCase) expectList(source string, got, want []string) {
	c.Helper()
	if slices.Equal(got, want) {
		return
	}
	odd := "none; one is repeated"
	for _, text := range slices.Concat(got, want) {
		if slices.Contains(got, text) != slices.Contains(want, text) {
			odd = text
			break
		}
	}
	c.failf("%s lists %d answers and %s lists %d; in just one of the lists:\n%s", source, len(got), c.reference, len(want), odd)
}

func (c *testCase) expectCount(o cluesat.Options, want int) {
	c.Helper()
	count, err := c.Count(c.Context(), o)
	c.must("counting on "+describe(o), err)
	if !count.IsInt64() || count.Int64() != int64(want) {
		c.failf("%s counts %v, but %s lists %d", describe(o), count, c.reference, want)
	}
}

func checkExample(t *testing.T, kind cluesat.Kind) {
	in, err := kind.Instance(kind.About().Help.Example)
	if err != nil {
		t.Fatal(err)
	}
	answered := false
	for a, err := range in.Answers(t.Context(), cluesat.Options{Limit: 1, CrossCheck: true}) {
		answered = true
		if err != nil {
			t.Fatal(err)
		}
		if kind.Abilities().Draw && (in.Draw(&a) == nil || in.Draw(nil) == nil) {
			t.Error("a picture is missing")
		}
	}
	if !answered {
		t.Error("the example has no answer")
	}
	for _, blank := range []string{"", " \n\n", "# only a title\n"} {
		if _, err := kind.Instance(blank); err == nil {
			t.Errorf("the input %q gave no error", blank)
		}
	}
}
