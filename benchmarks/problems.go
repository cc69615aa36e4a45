package benchmarks

// The problems of package examples/models as puzzles, so that the command can time
// them and check their answers. Each check is written apart from its model.

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	examples "github.com/cluesat/cluesat/examples/models"
	"github.com/cluesat/cluesat/puzzlekit"
)

// A problem is an optimisation whose answer is one named list of numbers.
type problem[I interface{ Model(*encode.Builder) }] struct {
	name, list string
	parse      func(text string) (I, error)
	spell      func(I) string
	length     func(I) int

	// cost takes a list of the right length, and returns the rule that it breaks, if any.
	cost func(I, []int) (int, error)
}

func (p problem[I]) puzzle() *cluesat.Puzzle[I, []int] {
	const maxBytes = 64 << 20
	return &cluesat.Puzzle[I, []int]{
		Info: cluesat.Info{Name: p.name, Summary: "the model of examples/" + p.name},
		Parse: func(s *puzzlekit.Scanner) (in I, err error) {
			text, err := s.Document(maxBytes)
			if err != nil {
				return in, err
			}
			return p.parse(text)
		},
		Spell:  p.spell,
		Format: func(_ I, x []int) string { return strings.Trim(fmt.Sprint(x), "[]") },
		ParseAnswer: func(s *puzzlekit.Scanner, _ I) ([]int, error) {
			line, err := s.Line("a list of numbers")
			if err != nil {
				return nil, err
			}
			return signedNumbers(line)
		},
		Check: func(in I, x []int) error {
			if len(x) != p.length(in) {
				return fmt.Errorf("there are %d numbers, not %d", len(x), p.length(in))
			}
			_, err := p.cost(in, x)
			return err
		},
		Cost: func(in I, x []int) []int {
			cost, _ := p.cost(in, x) // x has been checked
			return []int{cost}
		},
		Model:     func(b *encode.Builder, in I) { in.Model(b) },
		Read:      func(_ I, values decode.Values) []int { return values[p.list] },
		Encodings: encode.Encodings{}.Optimizing(),
	}
}

func signedNumbers(line puzzlekit.Span) (numbers []int, err error) {
	for field := range line.FieldsSeq() {
		n, err := field.Int("a number", math.MinInt32, math.MaxInt32)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// translator gives the toolkits an instance as it stands, and takes their list as it is.
func (p problem[I]) translator(dataOf func(I) data) translator {
	return translatorOf(p.puzzle(), func(in I) translation[[]int] {
		return translation[[]int]{dataOf(in), p.length(in), slices.Clone[[]int]}
	})
}

func jobShop() problem[examples.Shop] {
	return problem[examples.Shop]{
		name: "jobshop", list: "start", parse: examples.ParseShop, cost: makespan,
		length: func(s examples.Shop) int { return len(s) * len(s[0]) },
		spell: func(s examples.Shop) string {
			operations := strings.NewReplacer("} {", " ", "}] [{", "\n").Replace(fmt.Sprint(s))
			return fmt.Sprintf("%d %d\n%s", len(s), len(s[0]), strings.Trim(operations, "[]{}"))
		},
	}
}

func makespan(s examples.Shop, starts []int) (last int, err error) {
	operations := slices.Concat(s...)
	end := func(i int) int { return starts[i] + operations[i].Length }
	for i, op := range operations {
		if starts[i] < 0 || i%len(s[0]) > 0 && starts[i] < end(i-1) {
			return 0, fmt.Errorf("operation %d starts before its job is ready", i+1)
		}
		for j, other := range operations[:i] {
			if other.Machine == op.Machine && max(starts[i], starts[j]) < min(end(i), end(j)) {
				return 0, fmt.Errorf("operations %d and %d overlap", j+1, i+1)
			}
		}
		last = max(last, end(i))
	}
	return last, nil
}

func colouring() problem[examples.Graph] {
	return problem[examples.Graph]{
		name: "colouring", list: "colour", parse: examples.ParseGraph, cost: highestColour,
		length: func(g examples.Graph) int { return len(g) },
		spell: func(g examples.Graph) string {
			lines := each(edges(g), func(e []int) string { return fmt.Sprintf("e %d %d\n", e[0], e[1]) })
			return fmt.Sprintf("p edge %d %d\n%s", len(g), len(lines), strings.Join(lines, ""))
		},
	}
}

// edges lists each pair of neighbours once, numbered from 1.
func edges(g examples.Graph) (pairs [][]int) {
	for u, neighbours := range g {
		for _, v := range neighbours {
			if v < u {
				pairs = append(pairs, []int{v + 1, u + 1})
			}
		}
	}
	return pairs
}

func highestColour(g examples.Graph, colours []int) (int, error) {
	if slices.Min(colours) < 1 {
		return 0, errors.New("colours are numbered from 1")
	}
	for _, e := range edges(g) {
		if colours[e[0]-1] == colours[e[1]-1] {
			return 0, fmt.Errorf("the neighbours %d and %d have one colour", e[0], e[1])
		}
	}
	return slices.Max(colours), nil
}
