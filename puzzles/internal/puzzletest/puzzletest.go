// Package puzzletest holds what the tests of the built-in puzzles share.
package puzzletest

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
)

// Engines returns the engines that every puzzle has.
func Engines() []cluesat.Engine {
	return []cluesat.Engine{cluesat.Native, cluesat.Gophersat, cluesat.Auto}
}

// Lines turns each slash into a line break, so that an input fits one line of a table.
func Lines(text string) string { return strings.ReplaceAll(text, "/", "\n") }

// Scan returns a scanner of text.
func Scan(text string) *puzzlekit.Scanner { return puzzlekit.NewScanner("in", strings.NewReader(text)) }

// ExpectError checks that the error from some text holds want, or is nil if want is empty.
func ExpectError(t testing.TB, text string, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("%.60q gives %v, want %q", text, err, want)
	}
}

// Must calls a puzzle's methods, and fails the test on an error. Its texts pass through [Lines].
type Must[I, A any] struct{ p *cluesat.Puzzle[I, A] }

// For returns the Must of a puzzle.
func For[I, A any](p *cluesat.Puzzle[I, A]) Must[I, A] { return Must[I, A]{p} }

func (m Must[I, A]) succeed(t testing.TB, in I, o cluesat.Options, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%.200q on engine %q: %v", m.p.Spell(in), o.Engine, err)
	}
}

// Parse returns the one instance in text.
func (m Must[I, A]) Parse(t testing.TB, text string) I {
	t.Helper()
	in, err := m.p.ParseString(Lines(text))
	if err != nil {
		t.Fatalf("%.60q: %v", text, err)
	}
	return in
}

// Refuse checks that each text is bad input, with an error that holds its cause.
func (m Must[I, A]) Refuse(t testing.TB, causes map[string]string) {
	t.Helper()
	for text, cause := range causes {
		_, err := m.p.ParseString(Lines(text))
		ExpectError(t, text, err, cause)
	}
}

// Generate returns an instance of that size.
func (m Must[I, A]) Generate(t testing.TB, size int, seed uint64) I {
	t.Helper()
	in, err := m.p.Generate(t.Context(), cluesat.Recipe{Width: size, Height: size, Rand: rand.New(rand.NewPCG(seed, 0))})
	if err != nil {
		t.Fatalf("size %d: %v", size, err)
	}
	return in
}

// Solve returns an answer, and whether there is one.
func (m Must[I, A]) Solve(t testing.TB, in I, o cluesat.Options) (A, bool) {
	t.Helper()
	answer, found, err := m.p.Solve(t.Context(), in, o)
	m.succeed(t, in, o, err)
	return answer, found
}

// List returns the texts of the answers, in the order that they come.
func (m Must[I, A]) List(t testing.TB, in I, o cluesat.Options) (texts []string) {
	t.Helper()
	for answer, err := range m.p.Answers(t.Context(), in, o) {
		if err != nil {
			m.succeed(t, in, o, err)
		}
		texts = append(texts, m.p.Format(in, answer))
	}
	return texts
}

// Sorted returns the texts of the answers in order, and checks that none comes twice.
func (m Must[I, A]) Sorted(t testing.TB, in I, o cluesat.Options) []string {
	t.Helper()
	texts := m.List(t, in, o)
	slices.Sort(texts)
	for i := 1; i < len(texts); i++ {
		if texts[i] == texts[i-1] {
			t.Fatalf("%.200q on engine %q: %.200q comes twice", m.p.Spell(in), o.Engine, texts[i])
		}
	}
	return texts
}

// Count returns the number of answers.
func (m Must[I, A]) Count(t testing.TB, in I, o cluesat.Options) *big.Int {
	t.Helper()
	count, err := m.p.Count(t.Context(), in, o)
	m.succeed(t, in, o, err)
	return count
}

// Shares counts so many shares natively, and checks that they add up to want.
// It returns the least and the greatest.
func (m Must[I, A]) Shares(t testing.TB, in I, parts int, want *big.Int) (least, most *big.Int) {
	t.Helper()
	counts, sum := make([]*big.Int, parts), new(big.Int)
	for i := range counts {
		counts[i] = m.Count(t, in, cluesat.Options{Engine: cluesat.Native, Share: cluesat.Share{Part: i + 1, Parts: parts}})
		sum.Add(sum, counts[i])
	}
	if sum.Cmp(want) != 0 {
		t.Errorf("%.200q: the shares add up to %v, want %v", m.p.Spell(in), sum, want)
	}
	return slices.MinFunc(counts, (*big.Int).Cmp), slices.MaxFunc(counts, (*big.Int).Cmp)
}

// Judge checks that each output has its fault, or is right if that is empty.
func (m Must[I, A]) Judge(t testing.TB, in I, faults map[string]string) {
	t.Helper()
	for output, fault := range faults {
		ExpectError(t, output, m.p.Judge(t.Context(), in, cluesat.Options{}, Scan(Lines(output))), fault)
	}
}

// Clash checks that just these clues explain why there is no answer.
func (m Must[I, A]) Clash(t testing.TB, in I, want ...string) {
	t.Helper()
	e, err := m.p.Explain(t.Context(), in, cluesat.Options{})
	m.succeed(t, in, cluesat.Options{}, err)
	var got []string
	for _, clue := range e.Clash {
		got = append(got, clue.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the clash is %q, want %q", got, want)
	}
}
