package pencil_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzles/pencil"
)

// Each rule must mean the same to the solver as to its judge without the others'
// help, since explanations and hints switch rules off one by one.
func TestEachRuleAlonePostsWhatItJudges(t *testing.T) {
	const boards, tries = 3, 6
	for _, whole := range pencil.Genres() {
		if whole == pencil.Galaxies {
			continue // its symmetry is posted on the owners that its other rules define
		}
		r := rand.New(rand.NewPCG(1, 0))
		for range boards {
			text := whole.Puzzle().Sample(r)
			for _, rule := range whole.Rules {
				alone := *whole
				alone.Rules, alone.Helps = []grid.Rule{rule}, nil
				b, err := alone.Puzzle().ParseString(text)
				if err != nil {
					t.Fatal(err)
				}
				for range tries {
					m := randomMarks(r, b)
					if judged, posted := b.Check(m) == nil, satisfies(t, m); judged != posted {
						t.Errorf("%s: that %s is judged %v, but posted %v, of\n%s", whole.Name, rule.Name, judged, posted, m)
					}
				}
			}
		}
	}
}

// randomMarks decides every place, with a random leaning to its least mark.
func randomMarks(r *rand.Rand, b *grid.Board) *grid.Marks {
	m, leaning := b.Start(), r.Float64()
	for _, p := range b.Places(func(p grid.Place) bool { return m.At(p).Len() > 1 }) {
		mark := m.At(p).Min()
		if m.At(p).Len() > 1 && r.Float64() > leaning {
			mark += 1 + r.IntN(m.At(p).Len()-1)
		}
		m.Set(p, mark)
	}
	return m
}

func satisfies(t *testing.T, m *grid.Marks) bool {
	t.Helper()
	_, err := encode.Solve(t.Context(), func(to *encode.Builder) {
		model := m.Model(to)
		for _, p := range m.Places(func(p grid.Place) bool { return m.At(p) != 0 }) {
			to.Clause(model.Is(p, m.Value(p)))
		}
	})
	if err != nil && !errors.Is(err, encode.ErrNoSolution) {
		t.Fatal(err)
	}
	return err == nil
}
