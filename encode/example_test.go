package encode_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// SEND + MORE = MONEY, with a different digit for each letter.
func Example() {
	ctx := context.Background()
	built, err := encode.Build(ctx, encode.Settings{}, func(b *encode.Builder) {
		digits := b.Ints(8, 0, 9)
		s, e, n, d, m, o, r, y := digits[0], digits[1], digits[2], digits[3], digits[4], digits[5], digits[6], digits[7]
		word := func(letters ...encode.Int) (value sat.Sum) {
			b.Clause(-letters[0].Is(0))
			for _, x := range letters {
				value = value.Times(10).Plus(x.Sum())
			}
			return value
		}
		b.AllDifferent(digits...)
		b.Exactly(word(s, e, n, d).Plus(word(m, o, r, e), word(m, o, n, e, y).Times(-1)), 0)
		b.Answer("money", m, o, n, e, y)
	})
	if err != nil {
		log.Fatal(err)
	}
	model, err := sat.Solve(ctx, encode.Backend(gophersat.Backend{}, encode.Encodings{}), built.Formula)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(decode.Model(built.Outputs, model)["money"])
	// Output: [1 0 6 5 2]
}

// The same constraint, at most 10 of 50, under each cardinality encoding.
func ExampleLower() {
	for _, encoding := range []encode.Encoding{encode.Counter, encode.Totalizer, encode.Sorter} {
		var f sat.Formula
		var count sat.Sum
		for range 50 {
			count.Add(1, f.NewVar())
		}
		f.AddLinear(count, 0, 10)
		if err := encode.Lower(context.Background(), &f, encode.Encodings{Cardinality: encoding}); err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %d new variables, %d clauses\n", encoding, f.Vars-50, f.NumClauses())
	}
	// Output:
	// counter: 438 new variables, 868 clauses
	// totalizer: 202 new variables, 632 clauses
	// sorter: 461 new variables, 707 clauses
}

func ExampleParseEncodings() {
	asked, err := encode.ParseEncodings("product,totalizer")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(asked.Or(encode.Encodings{Cardinality: encode.Sorter, Integer: encode.Order}))
	// Output: product,totalizer,order
}

// printAnswers prints the values called "x" in each answer of a model.
func printAnswers(model func(*encode.Builder)) {
	ctx := context.Background()
	built, err := encode.Build(ctx, encode.Settings{}, model)
	if err != nil {
		log.Fatal(err)
	}
	for m, err := range sat.Models(ctx, encode.Backend(gophersat.Backend{}, encode.Encodings{}), built.Formula) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(decode.Model(built.Outputs, m)["x"])
	}
}

// Four queens: x[i] is the column of the queen in row i.
func ExampleBuilder_AllDifferent() {
	printAnswers(func(b *encode.Builder) {
		x := b.Ints(4, 1, 4)
		for slope := -1; slope <= 1; slope++ {
			var lines []encode.Int
			for row, column := range x {
				lines = append(lines, column.Plus(slope*row))
			}
			b.AllDifferent(lines...)
		}
		b.Answer("x", x...)
	})
	// Unordered output:
	// [2 4 1 3]
	// [3 1 4 2]
}

// Four bits with a 1 first, and never two 1s in a row.
func ExampleBuilder_Automaton() {
	printAnswers(func(b *encode.Builder) {
		x := b.Ints(4, 0, 1)
		step := func(position, previous, bit int) (int, bool) {
			return bit, previous+bit < 2 && position+bit > 0
		}
		b.Automaton(x, 0, step, func(int) bool { return true })
		b.Answer("x", x...)
	})
	// Unordered output:
	// [1 0 0 0]
	// [1 0 0 1]
	// [1 0 1 0]
}

// A bag of weight 7 to 8, or of at most 4 if it holds the first item.
func ExampleBuilder_BetweenIf() {
	printAnswers(func(b *encode.Builder) {
		x := b.Bools(3)
		var weight sat.Sum
		for i, w := range []int{2, 3, 5} {
			weight.Add(w, x[i])
		}
		b.BetweenIf(x[0], weight, 0, 4)
		b.BetweenIf(-x[0], weight, 7, 8)
		b.AnswerBools("x", x...)
	})
	// Unordered output:
	// [1 0 0]
	// [0 1 1]
}

// Three bits, of which the first says how many of the others are 1.
func ExampleBuilder_Count() {
	printAnswers(func(b *encode.Builder) {
		x := b.Bools(3)
		b.Equal(encode.Bit(x[0]), b.Count(x[1:]...))
		b.AnswerBools("x", x...)
	})
	// Unordered output:
	// [0 0 0]
	// [1 0 1]
	// [1 1 0]
}

// The words of three digits strictly between 198 and 202.
func ExampleBuilder_LexLess() {
	printAnswers(func(b *encode.Builder) {
		x := b.Ints(3, 0, 9)
		b.LexLess(encode.Consts(1, 9, 8), x)
		b.LexLess(x, encode.Consts(2, 0, 2))
		b.Answer("x", x...)
	})
	// Unordered output:
	// [1 9 9]
	// [2 0 0]
	// [2 0 1]
}

// The months of the first half year that are shorter than 31 days.
func ExampleBuilder_Table() {
	printAnswers(func(b *encode.Builder) {
		month, days := b.Int(1, 6), b.Int(28, 31)
		b.Table([]encode.Int{month, days}, [][]int{{1, 31}, {2, 28}, {3, 31}, {4, 30}, {5, 31}, {6, 30}})
		b.Clause(days.AtMost(30))
		b.Answer("x", month, days)
	})
	// Unordered output:
	// [2 28]
	// [4 30]
	// [6 30]
}
