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
	places  []place   // input: the cells, and one more past the end
	unknown []int     // which of them are unknown
	cover   []float64 // output: the probability that each cell is filled

	sums    []float64 // by shift: the weight of the runs on one side of the current one
	options []option  // every start of every run
}

// A place is what the scale is told about one cell.
type place struct {
	odds, inverse float64 // 1 for a known cell
	open          float64 // 1 if the cell may be empty, else 0
	room          int     // the longest run that can start here
}

// An option is one start of one run.
type option struct {
	weight float64 // of the run alone
	before float64 // of all arrangements of the runs up to this one
}

func newScale(length int) scale {
	return scale{
		places:  make([]place, length+1),
		unknown: make([]int, 0, length),
		cover:   make([]float64, length+1),
		sums:    make([]float64, length+1),
	}
}

// weigh fills in cover, and starts with the median start of each run. It
// reports false if the weights have left the range of a float64.
func (s *scale) weigh(l *line.Line, windows []line.Window, starts []int) bool {
	total, packed := s.forward(l.Clue, windows)
	if !(total > 1e-250 && total < 1e250) {
		return false
	}
	s.backward(l.Clue, windows, packed, total, starts)
	filled := 0.0
	for i, change := range s.cover[:l.Length] {
		filled += change
		s.cover[i] = filled
	}
	return filled > -1 && filled < 2
}

// reach returns the last start of run j that matters to the run after it.
func reach(clue []int, windows []line.Window, j int) int {
	if j+1 == len(windows) {
		return windows[j].Latest
	}
	return windows[j+1].Latest - clue[j] - 1
}

// forward lists the options. It returns the weight of all arrangements, and the
// space that the runs take when packed with a gap after each.
func (s *scale) forward(clue []int, windows []line.Window) (total float64, packed int) {
	for shift := range windows[0].Latest + 1 {
		s.sums[shift] = 1
	}
	s.options, total = s.options[:0], 1
	for j, w := range windows {
		length, size, listed := clue[j], w.Latest-w.Earliest+1, len(s.options)
		s.options = slices.Grow(s.options, size)[:listed+size]
		options := s.options[listed:]
		sums := s.sums[w.Earliest-packed : reach(clue, windows, j)-packed+1]
		first, after := s.places[w.Earliest:][:len(sums)], s.places[w.Earliest+length:][:len(sums)]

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
			sum = float64(sum * after[i].open)
			sums[i] = sum
		}
		packed += length + 1
	}
	return total, packed
}

// backward completes each option with the runs after it, which gives its
// probability, and leaves in cover the change from each cell to the next.
func (s *scale) backward(clue []int, windows []line.Window, packed int, total float64, starts []int) {
	clear(s.cover)
	clear(s.sums)
	last := len(windows) - 1
	s.sums[windows[last].Latest+clue[last]+1-packed] = 1 / total
	listed := len(s.options)
	for j, w := range slices.Backward(windows) {
		length, size := clue[j], w.Latest-w.Earliest+1
		packed, listed = packed-length-1, listed-size
		options := s.options[listed:][:size]
		sums := s.sums[w.Earliest-packed : reach(clue, windows, j)-packed+1]
		after := s.places[w.Earliest+length:][:len(sums)]
		rises, falls := s.cover[w.Earliest:][:size], s.cover[w.Earliest+length:][:size]

		sum, later, median := 0.0, 0.0, w.Latest
		for i := len(sums) - 1; i >= 0; i-- {
			sum = float64((sum + sums[i]) * after[i].open)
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
