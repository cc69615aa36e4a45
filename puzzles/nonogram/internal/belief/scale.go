package belief

import (
	"slices"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// A scale weighs all the arrangements of one line at once. An arrangement's
// weight is the product of the odds of the cells that it fills.
//
// A run's shift is how far it lies from where it would with all runs packed to
// the left. The shifts of an arrangement never decrease, so the sums for one run
// are running sums of those for the run before.
type scale struct {
	layers  []layer // one for each colour from 1
	unknown []int   // the cells that still have a choice

	sums    []float64 // by shift: the weight of the runs on one side of the current one
	options []option  // every start of every run
}

// A layer is the line as the runs of one colour see it.
type layer struct {
	places []place   // input: the cells, and one more past the end
	cover  []float64 // output: the probability that each cell has the colour
}

// A place is what the scale is told about one colour in one cell.
type place struct {
	odds, inverse float64 // against an empty cell; 1 where there is no choice
	open          float64 // 1 if the cell may be empty, else 0
	room          int     // the longest run that can start here
}

// An option is one start of one run.
type option struct {
	weight float64 // of the run alone
	before float64 // of all arrangements of the runs up to this one
}

func newScale(length, colours int) scale {
	s := scale{unknown: make([]int, 0, length), sums: make([]float64, length+1)}
	for range colours {
		s.layers = append(s.layers, layer{make([]place, length+1), make([]float64, length+1)})
	}
	return s
}

// weigh fills in cover, and starts with the median start of each run. It
// reports false if the weights have left the range of a float64.
func (s *scale) weigh(l *line.Line, windows []line.Window, starts []int) bool {
	total, packed := s.forward(l.Clue, windows)
	if !(total > 1e-250 && total < 1e250) {
		return false
	}
	s.backward(l.Clue, windows, packed, total, starts)
	for _, layer := range s.layers {
		filled := 0.0
		for i, change := range layer.cover[:l.Length] {
			filled += change
			layer.cover[i] = filled
		}
		if !(filled > -1 && filled < 2) {
			return false
		}
	}
	return true
}

// reach returns the last start of run j that matters to the run after it.
func reach(clue line.Clue, windows []line.Window, j int) int {
	if j+1 == len(windows) {
		return windows[j].Latest
	}
	return windows[j+1].Latest - clue.Lengths[j] - clue.Gap(j)
}

// forward lists the options. It returns the weight of all arrangements, and the
// space that the runs take when packed, each with its gap.
func (s *scale) forward(clue line.Clue, windows []line.Window) (total float64, packed int) {
	for shift := range windows[0].Latest + 1 {
		s.sums[shift] = 1
	}
	s.options, total = s.options[:0], 1
	for j, w := range windows {
		length, gap, places := clue.Lengths[j], clue.Gap(j), s.layers[clue.Colour(j)-1].places
		size, listed := w.Latest-w.Earliest+1, len(s.options)
		s.options = slices.Grow(s.options, size)[:listed+size]
		options := s.options[listed:]
		sums := s.sums[w.Earliest-packed : reach(clue, windows, j)-packed+1]
		first, after := places[w.Earliest:][:len(sums)], places[w.Earliest+length:][:len(sums)]

		// Only the ratios among a run's weights matter, so the first is chosen
		// to keep the sums near 1, and the rest follow by sliding the run along.
		sliding, sum := 1/total, 0.0
		total = 0
		for i := range sums {
			if i < len(options) {
				weight := sliding
				if first[i].room < length {
					weight = 0
				}
				before := float64(weight * sums[i])
				options[i] = option{weight, before}
				sliding *= after[i].odds * first[i].inverse
				sum += before
				total += before
			}
			if gap == 0 {
				sums[i] = sum
				sum = float64(sum * after[i].open)
			} else {
				sum = float64(sum * after[i].open)
				sums[i] = sum
			}
		}
		packed += length + gap
	}
	return total, packed
}

// backward completes each option with the runs after it, which gives its
// probability, and leaves in cover the change from each cell to the next.
func (s *scale) backward(clue line.Clue, windows []line.Window, packed int, total float64, starts []int) {
	for _, layer := range s.layers {
		clear(layer.cover)
	}
	clear(s.sums)
	last := len(windows) - 1
	s.sums[windows[last].Latest+clue.Lengths[last]+1-packed] = 1 / total
	listed := len(s.options)
	for j, w := range slices.Backward(windows) {
		length, gap, size := clue.Lengths[j], clue.Gap(j), w.Latest-w.Earliest+1
		layer := &s.layers[clue.Colour(j)-1]
		packed, listed = packed-length-gap, listed-size
		options := s.options[listed:][:size]
		sums := s.sums[w.Earliest-packed : reach(clue, windows, j)-packed+1]
		after := layer.places[w.Earliest+length:][:len(sums)]
		rises, falls := layer.cover[w.Earliest:][:size], layer.cover[w.Earliest+length:][:size]

		sum, later, median := 0.0, 0.0, w.Latest
		for i := len(sums) - 1; i >= 0; i-- {
			if gap == 0 {
				sum = float64(sum*after[i].open) + sums[i]
			} else {
				sum = float64((sum + sums[i]) * after[i].open)
			}
			if i < len(options) {
				sums[i] = sum * options[i].weight
				probability := float64(sum * options[i].before)
				rises[i] += probability
				falls[i] -= probability
				if later += probability; later < 0.5 {
					median--
				}
			}
		}
		starts[j] = median
	}
}
