package measure_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/measure"
	"github.com/cluesat/cluesat/sat"
)

// TestMain lets this program stand in for a solver.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "ends":
	case "hangs":
		time.Sleep(time.Minute)
	case "complains":
		fmt.Fprintln(os.Stderr, "out of cheese")
		os.Exit(7)
	default:
		_ = os.Setenv("GORACE", "atexit_sleep_ms=0")
		m.Run()
	}
}

// fake is a contender whose process behaves as told, and which then gives a reply.
func fake(t *testing.T, behaviour string, err error, replies ...measure.Reply) measure.Contender {
	self, failure := os.Executable()
	if failure != nil {
		t.Fatal(failure)
	}
	return measure.Contender{Name: behaviour, Calls: func(measure.Job) []measure.Call {
		return []measure.Call{{Program: self, Args: []string{behaviour}, Read: func(measure.Output) ([]measure.Reply, error) { return replies, err }}}
	}}
}

func task(kind cluesat.Kind, question measure.Question, text string) measure.Task {
	return measure.Task{Kind: kind, Name: text, Question: question, Make: func(context.Context, *rand.Rand) ([]cluesat.Instance, error) {
		in, err := kind.Instance(text)
		return []cluesat.Instance{in}, err
	}}
}

func measureOne(t *testing.T, task measure.Task, c measure.Contender, limit time.Duration) (measure.Result, error) {
	t.Helper()
	report, err := measure.Plan{Tasks: []measure.Task{task}, Contenders: []measure.Contender{c}, Runs: 2, Cap: limit}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report.Rows[0].Results[0], report.Err()
}

func claims(found int64, answers ...string) measure.Reply {
	return measure.Reply{Found: big.NewInt(found), Answers: answers}
}

func TestOnlyRightAnswersGetTimes(t *testing.T) {
	for _, c := range []struct {
		kind     cluesat.Kind
		question measure.Question
		number   string
		reply    measure.Reply
		fault    string
	}{
		{divisors, measure.One, "12", claims(1, "4"), ""},
		{divisors, measure.One, "12", claims(1, "5"), "does not divide"},
		{divisors, measure.One, "12", claims(1, "4 5"), "wrong answer"},
		{divisors, measure.One, "12", claims(1), "shows 0"},
		{divisors, measure.One, "12", claims(0), "the reference 1"},
		{divisors, measure.One, "13", claims(0), ""},
		{divisors, measure.Unique, "9", claims(1, "3"), ""},
		{divisors, measure.Unique, "9", claims(2, "3"), "the reference 1"},
		{divisors, measure.Unique, "9", claims(2, "3", "03"), "twice"},
		{divisors, measure.Unique, "12", claims(1, "3"), "the reference 2"},
		{divisors, measure.Unique, "12", claims(2), ""},
		{divisors, measure.All, "12", claims(4, "6", "2", "3", "4"), ""},
		{divisors, measure.All, "12", claims(3, "2", "3", "4"), "the reference 4"},
		{divisors, measure.All, "12", claims(4, "2"), "shows 1"},
		{divisors, measure.Count, "12", claims(4), ""},
		{divisors, measure.Count, "12", claims(5), "the reference 4"},
		{divisors, measure.Count, "12", measure.Reply{}, "claims"},
		{leastDivisor(), measure.One, "12", claims(1, "2"), ""},
		{leastDivisor(), measure.One, "12", claims(1, "3"), "the optimum is [2]"},
	} {
		result, err := measureOne(t, task(c.kind, c.question, c.number), fake(t, "ends", nil, c.reply), time.Minute)
		right := result.Status == measure.Solved && len(result.Times) == 2 && err == nil
		refused := result.Status == measure.Wrong && result.Times == nil && errors.Is(err, cluesat.ErrWrong)
		if c.fault == "" && !right || c.fault != "" && (!refused || !strings.Contains(result.Cause, c.fault)) {
			t.Errorf("%s of %s, reply %v: got %+v and %v, want the fault %q", c.question, c.number, c.reply, result, err, c.fault)
		}
	}
}

func TestRunsThatGiveNoAnswer(t *testing.T) {
	for _, c := range []struct {
		contender measure.Contender
		limit     time.Duration
		status    measure.Status
		cause     string
	}{
		{fake(t, "hangs", nil), 50 * time.Millisecond, measure.TimedOut, "cap"},
		{fake(t, "ends", sat.ErrGaveUp), time.Minute, measure.GaveUp, ""},
		{fake(t, "ends", nil), time.Minute, measure.Wrong, "0 replies"},
		{fake(t, "complains", errors.New("no verdict")), time.Minute, measure.Failed, `(exit status 7); it said "out of cheese"`},
	} {
		result, _ := measureOne(t, task(divisors, measure.One, "12"), c.contender, c.limit)
		if result.Status != c.status || result.Times != nil || !strings.Contains(result.Cause, c.cause) {
			t.Errorf("got %+v, want %s with %q", result, c.status, c.cause)
		}
	}
}

func TestAStoppedOptimiserKeepsTheCostOfARightAnswer(t *testing.T) {
	for answer, want := range map[string][]int{"3": {3}, "5": nil} {
		result, _ := measureOne(t, task(leastDivisor(), measure.One, "12"), fake(t, "ends", sat.ErrGaveUp, claims(1, answer)), time.Minute)
		if result.Status != measure.GaveUp || result.Times != nil || !slices.Equal(result.Cost, want) {
			t.Errorf("with %s, got %+v", answer, result)
		}
	}
}

func TestGeneratedPuzzlesMustBeUniqueAndAllThere(t *testing.T) {
	order := measure.Task{Kind: divisors, Question: measure.Generate, Order: measure.Order{Number: 2}}
	for made, want := range map[string]measure.Status{
		"# a\n9\n# b\n25\n": measure.Solved, "# a\n9\n# b\n12\n": measure.Wrong, "9\n": measure.Wrong, "cheese\n": measure.Failed,
	} {
		generator := fake(t, "ends", nil, measure.Reply{Made: made})
		generator.Generates = true
		if result, _ := measureOne(t, order, generator, time.Minute); result.Status != want {
			t.Errorf("for %q, got %+v, want %s", made, result, want)
		}
	}
}

func TestAClaimWithNoReferenceGetsNoTime(t *testing.T) {
	unsolvable := *divisors
	unsolvable.Native, unsolvable.Size = nil, func(int) int { return 1 << 30 }
	result, _ := measureOne(t, task(&unsolvable, measure.Count, "12"), fake(t, "ends", nil, claims(4)), time.Minute)
	if result.Status != measure.Unchecked || result.Times != nil {
		t.Errorf("got %+v", result)
	}
}

func TestAStoppedRunKeepsItsResultsAndLeavesNoFiles(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := measure.Plan{
		Tasks:      []measure.Task{task(divisors, measure.One, "12"), task(divisors, measure.One, "15")},
		Contenders: []measure.Contender{fake(t, "ends", nil, claims(1, "3")), fake(t, "hangs", nil)},
		Runs:       1, Cap: time.Hour,
		Progress: func(_ int, doing string) {
			if strings.HasSuffix(doing, "hangs") {
				time.AfterFunc(50*time.Millisecond, cancel)
			}
		},
	}.Run(ctx)
	if !errors.Is(err, context.Canceled) || report.Complete || len(report.Rows) != 1 || len(report.Rows[0].Results) != 1 {
		t.Errorf("got %+v and %v, want just the first result", report, err)
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
