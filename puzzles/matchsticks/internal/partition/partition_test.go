package partition

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestAgainstOnePartAtATime(t *testing.T) {
	const most = 400
	rng := rand.New(rand.NewPCG(1, 2))
	for _, howMany := range []int{0, 1, 2, 5, 30, 400} {
		want := make([]big.Int, most+1)
		want[0].SetInt64(1)
		parts := make([]int, howMany)
		for i := range parts {
			parts[i] = 1 + rng.IntN(20)
			for n := parts[i]; n <= most; n++ {
				want[n].Add(&want[n], &want[n-parts[i]])
			}
		}
		got, err := Counts(t.Context(), parts, most)
		if err != nil {
			t.Fatal(err)
		}
		for n := range want {
			if got[n].Cmp(&want[n]) != 0 {
				t.Fatalf("%d from %v: got %v, want %v", n, parts, got[n], &want[n])
			}
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Counts(ctx, []int{1}, 10); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
