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
	// Each of these has a layer for each colour from 1, with the cells and one more.
	places    []place   // input
	cover     []float64 // output: the probability that the cell has the colour
	layerSize int

	unknown []int     // the cells that still have a choice
	sums    []float64 // by shift: the weight of the runs on one side of the current one
	options []option  // every start of every run
}

// A run is one run of a clue.
type run struct {
	length int
	stride int     // its length, and the gap that must follow it
	packed int     // its start when all runs are packed to the left
	layer  int     // where that of its colour begins
	abuts  float64 // 1 if the next run may follow with no gap, else 0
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
	return scale{
		places:    make([]place, colours*(length+1)),
		cover:     make([]float64, colours*(length+1)),
		layerSize: length + 1,
		unknown:   make([]int, 0, length),
		sums:      make([]float64, length+1),
	}
}

// runsOf returns a clue as the scale takes it.
func (s *scale) runsOf(clue line.Clue) []run {
	runs, packed := make([]run, len(clue.Lengths)), 0
	for j, length := range clue.Lengths {
		gap := clue.Gap(j)
		runs[j] = run{length, length + gap, packed, int(clue.Colour(j)-1) * s.layerSize, float64(1 - gap)}
		packed += length + gap
	}
	return runs
}

// weigh fills in cover, and starts with the median start of each run. It
// reports false if the weights have left the range of a float64.
func (s *scale) weigh(length int, runs []run, windows []line.Window, starts []int) bool {
	total := s.forward(runs, windows)
	if !(total > 1e-250 && total < 1e250) {
		return false
	}
	s.backward(runs, windows, total, starts)
	for layer := 0; layer < len(s.cover); layer += s.layerSize {
		cover, filled := s.cover[layer:][:length], 0.0
		for i, change := range cover {
			filled += change
			cover[i] = filled
		}
		if !(filled > -1 && filled < 2) {
			return false
		}
	}
	return true
}

// sumsOf returns the sums for the starts of run j that matter to the run after it.
func (s *scale) sumsOf(r *run, windows []line.Window, j int) []float64 {
	reach := windows[j].Latest
	if j+1 < len(windows) {
		reach = windows[j+1].Latest - r.stride
	}
	return s.sums[windows[j].Earliest-r.packed : reach-r.packed+1]
}

// forward lists the options, and returns the weight of all arrangements.
func (s *scale) forward(runs []run, windows []line.Window) (total float64) {
	for shift := range windows[0].Latest + 1 {
		s.sums[shift] = 1
	}
	s.options, total = s.options[:0], 1
	for j, w := range windows {
		r, size, listed := &runs[j], w.Latest-w.Earliest+1, len(s.options)
		s.options = slices.Grow(s.options, size)[:listed+size]
		options, sums, length, abuts := s.options[listed:], s.sumsOf(r, windows, j), r.length, r.abuts
		first, after := s.places[r.layer+w.Earliest:][:len(sums)], s.places[r.layer+w.Earliest+length:][:len(sums)]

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
			sums[i], sum = sum*after[i].passes(abuts), float64(sum*after[i].open)
		}
	}
	return total
}

// passes returns 1 if a run that ends before this place can be followed, else 0.
func (p *place) passes(abuts float64) float64 { return abuts + (1-abuts)*p.open }

// backward completes each option with the runs after it, which gives its
// probability, and leaves in cover the change from each cell to the next.
func (s *scale) backward(runs []run, windows []line.Window, total float64, starts []int) {
	clear(s.cover)
	clear(s.sums)
	last, listed := len(windows)-1, len(s.options)
	s.sums[windows[last].Latest-runs[last].packed] = 1 / total
	for j := last; j >= 0; j-- {
		r, w := &runs[j], windows[j]
		size, begin := w.Latest-w.Earliest+1, r.layer+w.Earliest
		listed -= size
		options, sums, abuts := s.options[listed:][:size], s.sumsOf(r, windows, j), r.abuts
		after := s.places[begin+r.length:][:len(sums)]
		rises, falls := s.cover[begin:][:size], s.cover[begin+r.length:][:size]

		sum, later, median := 0.0, 0.0, w.Latest
		for i := len(sums) - 1; i >= 0; i-- {
			sum = float64(sum*after[i].open) + float64(sums[i]*after[i].passes(abuts))
			if i < len(options) {
				sums[i] = sum * options[i].weight
				probability := float64(sum * options[i].before)
				rises[i] += probability
				falls[i] -= probability
				later += probability
				if later < 0.5 {
					median--
				}
			}
		}
		starts[j] = median
	}
}
