package encode_test

import (
	"context"
	"fmt"

	"github.com/cluesat/cluesat/encode"
)

func ExampleSolve() {
	solution, err := encode.Solve(context.Background(), func(b *encode.Builder) {
		x := b.Ints(8, 0, 9)
		s, e, n, d, m, o, r, y := x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7]
		b.AllDifferent(x...)
		b.Clause(s.AtLeast(1))
		b.Clause(m.AtLeast(1))
		b.SumEqual(b.Digits(10, s, e, n, d).Plus(b.Digits(10, m, o, r, e)), b.Digits(10, m, o, n, e, y))
		b.Answer("money", m, o, n, e, y)
	})
	fmt.Println(solution.Answer("money"), err)
	// Output: [1 0 6 5 2] <nil>
}

func ExampleBuilder_Cumulative() {
	solution, err := encode.Solve(context.Background(), func(b *encode.Builder) {
		const cooks, minutes = 2, 600
		soup, roast, pie := b.Interval(30, 0, minutes), b.Interval(90, 0, minutes), b.Interval(45, 0, minutes)
		b.Cumulative(cooks, []encode.Interval{soup, roast, pie}, []int{2, 1, 1})
		b.Minimize(b.Max(soup.End(), roast.End(), pie.End()).Sum())
	})
	fmt.Println(solution.Objectives, solution.Optimal, err)
	// Output: [120] true <nil>
}
