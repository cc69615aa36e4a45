package puzzles_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles"
)

const seedsEach = 4

// FuzzParse feeds any text to any puzzle. What is read must be spelled so that it
// reads the same again.
func FuzzParse(f *testing.F) {
	kinds := puzzles.All()
	for i, kind := range kinds {
		for seed := range uint64(seedsEach) {
			f.Add(uint8(i), kind.SampleText(rand.New(rand.NewPCG(seed, 0))))
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		kind := kinds[int(which)%len(kinds)]
		for record, err := range kind.Instances(puzzlekit.NewScanner("fuzz", strings.NewReader(text))) {
			if err != nil {
				continue
			}
			spelled := record.Value.String()
			if again, err := kind.Instance(spelled); err != nil || again.String() != spelled {
				t.Errorf("%s spells %q as %q, which reads as %v, %v", kind.About().Name, text, spelled, again, err)
			}
		}
	})
}

// FuzzJudge offers any text as the answer to a small instance.
func FuzzJudge(f *testing.F) {
	kinds := puzzles.All()
	instance := func(which, seed uint8) cluesat.Instance {
		kind := kinds[int(which)%len(kinds)]
		in, _ := kind.Instance(kind.SampleText(rand.New(rand.NewPCG(uint64(seed), 0))))
		return in
	}
	native := cluesat.Options{Engine: cluesat.Native, Limit: 1}
	for which := range uint8(len(kinds)) {
		for seed := range uint8(seedsEach) {
			for a, err := range instance(which, seed).Answers(f.Context(), native) {
				if err != nil {
					f.Fatal(err)
				}
				f.Add(which, seed, a.Text)
				f.Add(which, seed, "at least 1\n"+a.Text)
			}
		}
	}
	f.Fuzz(func(t *testing.T, which, seed uint8, text string) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		err := instance(which, seed).Judge(ctx, native, puzzlekit.NewScanner("fuzz", strings.NewReader(text)))
		if _, notText := errors.AsType[*puzzlekit.Error](err); err != nil && !notText && !errors.Is(err, cluesat.ErrWrong) {
			t.Error(err)
		}
	})
}
