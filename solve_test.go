package cluesat_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"log"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/formula"
	"github.com/cluesat/cluesat/puzzles/phone"
	"github.com/cluesat/cluesat/puzzles/queens"
	"github.com/cluesat/cluesat/sat"
)

func board(n int) queens.Instance { return queens.Instance{Width: n, Height: n, Queens: n} }

func drain[A any](answers iter.Seq2[A, error]) (all []A, err error) {
	for a, err := range answers {
		if err != nil {
			return all, err
		}
		all = append(all, a)
	}
	return all, nil
}

func TestAutoCountsWorkNotSeconds(t *testing.T) {
	for _, c := range []struct {
		why  string
		in   queens.Instance
		o    cluesat.Options
		want cluesat.Engine
	}{
		{"an ordinary puzzle", board(6), cluesat.Options{}, cluesat.Gophersat},
		{"too much search", board(11), cluesat.Options{}, cluesat.Native},
		{"too large a formula", board(1000), cluesat.Options{Limit: 1}, cluesat.Native},
		{"late in a batch", board(6), cluesat.Options{InBulk: true}, cluesat.Native},
		{"a named engine", board(10), cluesat.Options{Engine: cluesat.Gophersat, InBulk: true}, cluesat.Gophersat},
	} {
		c.o.Stats = new(cluesat.Stats)
		got, err := drain(queens.Puzzle.Answers(t.Context(), c.in, c.o))
		if err != nil || c.o.Stats.Engine != c.want {
			t.Errorf("%s: got %s, %v; want %s", c.why, c.o.Stats.Engine, err, c.want)
		}
		c.o.Engine = c.want
		if alone, _ := drain(queens.Puzzle.Answers(t.Context(), c.in, c.o)); !slices.EqualFunc(got, alone, slices.Equal) {
			t.Errorf("%s: auto's answers are not those of %s alone", c.why, c.want)
		}
	}
}

// spoiled returns phone with more constraints, or without its clues.
func spoiled(extra func(*encode.Builder), keepClues bool) *cluesat.Puzzle[phone.Instance, phone.Number] {
	p := *phone.Puzzle
	p.Model = func(b *encode.Builder, in phone.Instance) {
		if !keepClues {
			in.Relations = in.Relations[1:]
		}
		phone.Puzzle.Model(b, in)
		extra(b)
	}
	return &p
}

func TestCrossCheckCatchesABrokenModel(t *testing.T) {
	in, _ := phone.Puzzle.ParseString("1<2\n2<3\n3<4\n4<5\n5<6")
	for name, p := range map[string]*cluesat.Puzzle[phone.Instance, phone.Number]{
		"no answers":       spoiled(func(b *encode.Builder) { b.Clause() }, true),
		"too few answers":  spoiled(func(b *encode.Builder) { b.Clause(b.Named("digit", 0).AtLeast(1)) }, true),
		"too many answers": spoiled(func(*encode.Builder) {}, false),
	} {
		for _, engine := range []cluesat.Engine{cluesat.Auto, cluesat.Gophersat, cluesat.Native} {
			got, err := drain(p.Answers(t.Context(), in, cluesat.Options{Engine: engine, CrossCheck: true}))
			if len(got) > 0 || !errors.Is(err, cluesat.ErrDisagree) {
				t.Errorf("%s on %s: got %d answers and %v", name, engine, len(got), err)
			}
		}
	}
}

func TestCrossCheckComparesOptimaWithoutANativeSolver(t *testing.T) {
	in, _ := formula.OPB.ParseString("min: +3 x1 +2 x2 ;\n+1 x1 +1 x2 >= 1 ;")
	p := *formula.OPB
	p.Model = func(b *encode.Builder, f *sat.Formula) {
		if formula.OPB.Model(b, f); !b.Complete() { // so that only gophersat misses the best model
			b.Clause(1)
		}
	}
	o := cluesat.Options{CrossCheck: true}
	_, _, errSolve := p.Solve(t.Context(), in, o)
	_, errCount := p.Count(t.Context(), in, o)
	if !errors.Is(errSolve, cluesat.ErrDisagree) || !errors.Is(errCount, cluesat.ErrDisagree) {
		t.Errorf("got %v and %v", errSolve, errCount)
	}
}

func TestAnInvalidAnswerIsNeverGiven(t *testing.T) {
	in, _ := phone.Puzzle.ParseString("1<1\n2<3")
	got, err := drain(spoiled(func(*encode.Builder) {}, false).Answers(t.Context(), in, cluesat.Options{}))
	if len(got) > 0 || !errors.Is(err, cluesat.ErrInvalid) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAFaultInAModelIsAnError(t *testing.T) {
	in, _ := phone.Puzzle.ParseString("1<2")
	p := spoiled(func(*encode.Builder) { panic("oops") }, true)
	if _, err := p.Count(t.Context(), in, cluesat.Options{}); err == nil || !strings.Contains(err.Error(), "oops") {
		t.Errorf("got %v", err)
	}
}

func TestACallersPanicIsLeftAlone(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "mine" {
			t.Errorf("recovered %v", cause)
		}
	}()
	queens.Puzzle.Answers(t.Context(), board(4), cluesat.Options{})(func(queens.Placement, error) bool { panic("mine") })
}

func TestBadCallsAreErrors(t *testing.T) {
	for _, c := range []struct {
		in   queens.Instance
		o    cluesat.Options
		want error
	}{
		{board(-1), cluesat.Options{}, cluesat.ErrUsage},
		{board(4), cluesat.Options{Share: cluesat.Share{Part: 3, Parts: 2}}, cluesat.ErrUsage},
		{board(4), cluesat.Options{Engine: cluesat.BDD}, cluesat.ErrUsage},
		{board(100_000), cluesat.Options{Engine: cluesat.Gophersat}, sat.ErrMemory},
	} {
		if _, found, err := queens.Puzzle.Solve(t.Context(), c.in, c.o); found || !errors.Is(err, c.want) {
			t.Errorf("%v with %+v: got %v, want %v", c.in, c.o, err, c.want)
		}
	}
}

func TestCancellingLeavesNoClaimAndNoGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	for _, engine := range []cluesat.Engine{cluesat.Auto, cluesat.Gophersat, cluesat.Native, cluesat.BDD} {
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
		count, err := queens.Puzzle.Count(ctx, board(20), cluesat.Options{Engine: engine})
		if cancel(); count != nil || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: got %v, %v", engine, count, err)
		}
	}
	for tries := 0; runtime.NumGoroutine() > before; tries++ {
		if time.Sleep(time.Millisecond); tries == 5000 {
			t.Fatalf("%d goroutines are left of %d", runtime.NumGoroutine(), before)
		}
	}
}

func TestManyGoroutinesAndNestedCalls(t *testing.T) {
	var wg sync.WaitGroup
	for _, engine := range slices.Repeat([]cluesat.Engine{cluesat.Auto, cluesat.Gophersat, cluesat.Native, cluesat.BDD}, 2) {
		wg.Go(func() {
			for _, outer := range queens.Puzzle.Answers(t.Context(), board(4), cluesat.Options{Engine: cluesat.Gophersat}) {
				n, err := queens.Puzzle.Count(t.Context(), board(6), cluesat.Options{Engine: engine})
				if err = errors.Join(outer, err); err != nil || n.Int64() != 4 {
					t.Errorf("%s: got %v, %v", engine, n, err)
				}
			}
		})
	}
	wg.Wait()
}

// Shares counted with different releases must still add up.
func TestShareKeysAreFixed(t *testing.T) {
	share := cluesat.Share{Part: 1, Parts: 1000}
	if got := []int{share.Step(0, 0, 0), share.Step(0, 1, 5), share.Step(999, 7, 1)}; !slices.Equal(got, []int{481, 357, 825}) {
		t.Errorf("got %v", got)
	}
}

func ExamplePuzzle_Answers() {
	in, err := queens.Puzzle.ParseString("4")
	if err != nil {
		log.Fatal(err)
	}
	for placement, err := range queens.Puzzle.Answers(context.Background(), in, cluesat.Options{CrossCheck: true}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(placement)
	}
	// Unordered output:
	// [a2 b4 c1 d3]
	// [a3 b1 c4 d2]
}

func ExamplePuzzle_Count() {
	in := queens.Instance{Width: 8, Height: 9, Queens: 8}
	fmt.Println(queens.Puzzle.Count(context.Background(), in, cluesat.Options{}))
	// Output: 1066 <nil>
}

func ExamplePuzzle_Explain() {
	in, err := phone.Puzzle.ParseString("1<2\n4=5\n2<3\n3<=1")
	if err != nil {
		log.Fatal(err)
	}
	e, err := phone.Puzzle.Explain(context.Background(), in, cluesat.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, clue := range e.Clash {
		fmt.Println(clue.Name)
	}
	// Output:
	// 1<2
	// 2<3
	// 3<=1
}
