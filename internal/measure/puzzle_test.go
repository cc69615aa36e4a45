package measure_test

import (
	"context"
	"fmt"
	"iter"
	"strconv"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
)

// divisors asks for a number's divisors other than 1 and itself. It has no model.
var divisors = &cluesat.Puzzle[int, int]{
	Info:        cluesat.Info{Name: "divisors"},
	Parse:       func(s *puzzlekit.Scanner) (int, error) { return s.Int("a number", 1, 1000) },
	ParseAnswer: func(s *puzzlekit.Scanner, _ int) (int, error) { return s.Int("a divisor", 2, 1000) },
	Spell:       strconv.Itoa,
	Format:      func(_, d int) string { return strconv.Itoa(d) },
	Check: func(n, d int) error {
		if n%d != 0 || d == n {
			return fmt.Errorf("%d does not divide %d", d, n)
		}
		return nil
	},
	Native: func(_ context.Context, n int, _ cluesat.Work) iter.Seq2[int, error] {
		return func(yield func(int, error) bool) {
			for d := 2; d < n && (n%d != 0 || yield(d, nil)); {
				d++
			}
		}
	},
}

func leastDivisor() cluesat.Kind {
	least := *divisors
	least.Cost = func(_, d int) []int { return []int{d} }
	return &least
}
