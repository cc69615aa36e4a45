package benchmarks

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat"
)

// data is an instance as the toolkits' models take it. Each value is an int, a
// []int, or a [][]int whose rows are equally long. In a list, 0 means nothing.
type data map[string]any

// A translation carries an instance to the models, which all answer with a list
// of numbers named x, and carries that back. None of this work is timed.
type translation[A any] struct {
	data   data // nil if the models do not cover the instance
	length int  // of x

	// answer takes any numbers at all, and leaves it to the checker to refuse them.
	answer func(x []int) A
}

// A translator is a puzzle's translation, with its types hidden.
type translator struct {
	puzzle    string
	translate func(cluesat.Instance) (translation[spelled], error)
}

// spelled is the text of an answer, or the rule that it breaks.
type spelled struct {
	text string
	err  error
}

func translators() []translator {
	return slices.Concat(boardTranslators(), contestTranslators(), problemTranslators())
}

func translatorOf[I, A any](p *cluesat.Puzzle[I, A], translate func(I) translation[A]) translator {
	return translator{p.Name, func(instance cluesat.Instance) (translation[spelled], error) {
		in, err := p.ParseString(instance.String())
		if err != nil {
			return translation[spelled]{}, err
		}
		t := translate(in)
		return translation[spelled]{t.data, t.length, func(x []int) spelled {
			if len(x) != t.length {
				return spelled{err: fmt.Errorf("%w: it has %d numbers, not %d", cluesat.ErrWrong, len(x), t.length)}
			}
			answer := t.answer(x)
			if err := p.Check(in, answer); err != nil {
				return spelled{err: fmt.Errorf("%w: %w", cluesat.ErrWrong, err)}
			}
			return spelled{text: p.Format(in, answer)}
		}}, nil
	}}
}

// padded fills rows with zeros until they are equally long, and not empty.
func padded(rows [][]int) [][]int {
	width := 1
	for _, row := range rows {
		width = max(width, len(row))
	}
	return each(rows, func(row []int) []int { return slices.Concat(row, make([]int, width-len(row))) })
}

func zeros(height, width int) [][]int {
	return slices.Collect(slices.Chunk(make([]int, height*width), width))
}

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func isOne(n int) bool { return n == 1 }
