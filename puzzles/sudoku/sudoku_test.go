package sudoku

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
)

var must = puzzletest.For(Puzzle)

// Other solvers are reported to fail on these.
func TestAwkwardPuzzles(t *testing.T) {
	const several = 11
	for line, want := range map[string]int{
		"........................................................................7.......7": 0,
		"66149758383562149749735821694271386571658432935896217468924573117483695252317964.": 0,
		".2345....6........7........8........9........1...................................": 0,
		"261497583835621497497358216942713865716584329358962174689245731174836952523179648": 1,
		"...............................................................123456.........123": several,
		"2..4975838356214974973582169427138657..584329358962174689245731174836952523179648": 2,
	} {
		for _, engine := range puzzletest.Engines() {
			got := len(must.Sorted(t, Instance{Givens: gridOf(line)}, cluesat.Options{Engine: engine, Limit: several}))
			if got != want {
				t.Errorf("%s has %d solutions on %s, want %d", line, got, engine, want)
			}
		}
	}
}

func TestEmptyGridCounts(t *testing.T) {
	for _, c := range []struct {
		side   int
		engine cluesat.Engine
		want   int64
	}{{4, cluesat.Native, 288}, {4, cluesat.Gophersat, 288}, {6, cluesat.Native, 28_200_960}} {
		got := must.Count(t, Instance{Givens: make(Grid, c.side*c.side)}, cluesat.Options{Engine: c.engine})
		if got.Cmp(big.NewInt(c.want)) != 0 {
			t.Errorf("side %d on %s: %v, want %d", c.side, c.engine, got, c.want)
		}
	}
}

func TestCountingInPiecesMatchesListing(t *testing.T) {
	for absent, cleared := range map[string]int{"": 44, "1": 43, "123": 28} {
		g := gridOf(strings.Map(func(digit rune) rune {
			if strings.ContainsRune(absent, digit) {
				return '0'
			}
			return digit
		}, solutionLine))
		clear(g[:cleared])
		var listed int64
		err := searchClassic(t.Context(), g, func([]uint8) bool { listed++; return true })
		counted, countErr := total(t.Context(), Instance{Givens: g}, cluesat.Work{Jobs: 2})
		if err = errors.Join(err, countErr); err != nil || listed < fewSolutions || counted.Int64() != listed {
			t.Errorf("without %q: counted %v and listed %d (%v)", absent, counted, listed, err)
		}
	}
}

func TestAcceleratorsMatchBacktracking(t *testing.T) {
	for seed := range uint64(200) {
		in, err := Puzzle.ParseString(sample(rand.New(rand.NewPCG(seed, 1))))
		if in.rules != nil {
			continue
		}
		var fast, plain []string
		err = errors.Join(err,
			searchClassic(t.Context(), in.Givens, func(g []uint8) bool { fast = append(fast, string(g)); return true }),
			backtrack(t.Context(), in.Givens, func(g []uint8) bool { plain = append(plain, string(g)); return true }))
		slices.Sort(fast)
		if slices.Sort(plain); err != nil || !slices.Equal(fast, plain) {
			t.Errorf("seed %d: %d solutions against %d (%v)", seed, len(fast), len(plain), err)
		}
	}
}

func TestCheckNamesTheRule(t *testing.T) {
	in := Instance{Givens: gridOf(puzzleLine)}
	for answer, want := range map[string]string{
		"0" + solutionLine[1:]:                      "r1c1 is empty",
		"z" + solutionLine[1:]:                      "r1c1 is 74, but the digits end at 9",
		"t" + solutionLine[1:]:                      "r1c1 is 68, but the digits end at 9",
		solutionLine[:6] + "759" + solutionLine[9:]: "r1c7 is 7, but the given there is 9",
		"6" + solutionLine[1:]:                      "row 1 has 6 twice, at r1c1 and r1c2",
		"64" + solutionLine[2:]:                     "column 1 has 6 twice, at r1c1 and r5c1",
		solutionLine[:16]:                           "the answer has 16 cells, but the puzzle has 81",
	} {
		if err := check(in, gridOf(answer)); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", answer, err, want)
		}
	}
	latin := gridOf("1234234134124123")
	if err := check(Instance{Givens: make(Grid, 16)}, latin); err == nil || err.Error() != "box 1 has 2 twice, at r1c2 and r2c1" {
		t.Errorf("a Latin square: got %v", err)
	}
}

func TestQuickVerdictMatchesTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		givens, answer := gridOf(puzzleLine), gridOf(solutionLine)
		a, b := random.IntN(9), random.IntN(9)
		switch cell := random.IntN(classicCells); random.IntN(4) {
		case 0:
			answer[cell] = uint8(random.IntN(80))
		case 1:
			givens[cell] = uint8(random.IntN(10))
		case 2: // rows and columns stay complete
			clear(givens)
			for i := range 9 {
				answer[9*a+i], answer[9*b+i] = answer[9*b+i], answer[9*a+i]
			}
		default: // within a box's row or column, only one kind of house suffers
			clear(givens)
			other := []int{cell/3*3 + a%3, cell/27*27 + a%3*9 + cell%9}[b%2]
			answer[cell], answer[other] = answer[other], answer[cell]
		}
		want := slices.Min(answer) > 0 && slices.Max(answer) <= 9 && Instance{Givens: givens}.repeat(answer) == ""
		for cell, given := range givens {
			want = want && (given == 0 || given == answer[cell])
		}
		if got := solvesClassic((*[classicCells]uint8)(givens), (*[classicCells]uint8)(answer)); got != want {
			t.Fatalf("%v as an answer to %v: got %t", answer, givens, got)
		}
	}
}

func TestBadInstancesAreRefused(t *testing.T) {
	for _, g := range []Grid{nil, make(Grid, 80), make(Grid, 49), make(Grid, 49*49), gridOf("5000000000000000")} {
		if _, _, err := Puzzle.Solve(t.Context(), Instance{Givens: g}, cluesat.Options{}); !errors.Is(err, cluesat.ErrUsage) {
			t.Errorf("%v: got %v", g, err)
		}
	}
}

func BenchmarkHardPuzzle(b *testing.B) {
	// Arto Inkala's puzzle of 2012.
	in := Instance{Givens: gridOf("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")}
	for _, engine := range []cluesat.Engine{cluesat.Native, cluesat.Gophersat} {
		b.Run(string(engine), func(b *testing.B) {
			for b.Loop() {
				must.Count(b, in, cluesat.Options{Engine: engine})
			}
		})
	}
}
