package quiz

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/quiz/internal/halves"
)

// varied returns a quiz whose pupils guess, copy from the first or know the key,
// and one of whose scores may be off by an amount that keeps its parity.
func varied(rng *rand.Rand, pupils, questions int) Instance {
	in := guessers(rng, pupils, questions)
	key, kind := guessers(rng, 1, questions).Pupils[0].Sheet, rng.IntN(4)
	for i := range in.Pupils {
		p := &in.Pupils[i]
		switch slips := p.Sheet & Sheet(rng.Uint64()); {
		case kind == 0 && i > 0:
			p.Sheet = in.Pupils[0].Sheet ^ slips&Sheet(rng.Uint64())
		case kind == 1:
			p.Sheet = key ^ slips
		}
		p.Score = in.score(p.Sheet, key)
	}
	if p := &in.Pupils[rng.IntN(pupils)]; rng.IntN(2) == 0 {
		p.Score = max(min(p.Score+2*rng.IntN(5)-4, questions), 0)
	}
	return in
}

// accelerated returns the keys that the lattice lists, if there are at most so
// many, and the count by halves, or nil if that does not apply.
func accelerated(t *testing.T, in Instance, most int) (listed []Sheet, count *big.Int) {
	t.Helper()
	l, telling, err := narrow(t.Context(), in)
	if err != nil {
		t.Fatal(err)
	}
	err = l.List(t.Context(), math.MaxInt, func(key uint64) bool {
		listed = append(listed, Sheet(key))
		return len(listed) <= most
	})
	if err == nil && !l.Empty() {
		if plan := halves.New(in.Questions, telling, halves.Filter{}); plan != nil {
			count, err = cluesat.Work{}.Sum(t.Context(), plan.Pieces(), plan.Count)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(listed)
	return listed, count
}

func TestAcceleratorsAgreeWithTheBacktracker(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		questions := 1 + rng.IntN(16)
		in := varied(rng, 1+rng.IntN(1+rng.IntN(2*questions)), questions)
		var want []Sheet
		backtrack(in, 0, 0, func(key Sheet, _ error) bool {
			want = append(want, key)
			return true
		})
		slices.Sort(want)
		got, count := accelerated(t, in, math.MaxInt)
		if !slices.Equal(got, want) || count != nil && count.Int64() != int64(len(want)) {
			t.Fatalf("listed %d keys and counted %v, want %d, for\n%s", len(got), count, len(want), spell(in))
		}
	}
}

func TestAcceleratorsAgreeWithEachOther(t *testing.T) {
	const most = 5000
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		in := varied(rng, 7+rng.IntN(8), 30+rng.IntN(15))
		listed, count := accelerated(t, in, most)
		if count != nil && min(count.Int64(), most+1) != int64(len(listed)) {
			t.Fatalf("listed %d keys but counted %v, for\n%s", len(listed), count, spell(in))
		}
	}
}

func TestSharesAreCountedAsTheyAreListed(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		in := varied(rng, 1+rng.IntN(4), 17+rng.IntN(2))
		in.Pupils = in.Pupils[rng.IntN(2):]
		o := cluesat.Options{Engine: cluesat.Native, Share: cluesat.Share{Part: 2, Parts: 2 + rng.IntN(50)}}
		var listed int64
		for _, err := range Puzzle.Answers(t.Context(), in, o) {
			if err != nil {
				t.Fatal(err)
			}
			listed++
		}
		if count, err := Puzzle.Count(t.Context(), in, o); err != nil || count.Int64() != listed {
			t.Fatalf("listed %d keys of share %v but counted %v, %v, for\n%s", listed, o.Share, count, err, spell(in))
		}
	}
}

func TestSixtyFourQuestions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, pupils := range []int{1, 2, 10, 22, 100_000} {
		in := guessers(rng, pupils, 64)
		if _, found, err := Puzzle.Solve(t.Context(), in, cluesat.Options{}); !found {
			t.Errorf("%d pupils: no key, %v", pupils, err)
		}
		// Two sheets that differ in two answers cannot score four apart.
		in.Pupils = append(in.Pupils, Pupil{in.Pupils[0].Sheet ^ 3, in.Pupils[0].Score + 4})
		if _, found, err := Puzzle.Solve(t.Context(), in, cluesat.Options{}); found || err != nil {
			t.Errorf("%d pupils and a cheat: got %v, %v", pupils, found, err)
		}
	}
}

func TestLongCountsStop(t *testing.T) {
	l, telling, err := narrow(t.Context(), guessers(rand.New(rand.NewPCG(1, 2)), 10, 64))
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := l.List(ctx, math.MaxInt, func(uint64) bool { cancel(); return true }); !errors.Is(err, context.Canceled) {
		t.Errorf("listing: got %v", err)
	}
	if _, err := halves.New(64, telling, halves.Filter{}).Count(ctx, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("counting: got %v", err)
	}
}
