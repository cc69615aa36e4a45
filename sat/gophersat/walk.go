package gophersat

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
)

// A walker is local search in the manner of ProbSAT (Balint and Schöning 2012). It
// flips a variable of a broken clause, the more readily the fewer others that breaks.
type walker struct {
	simplifier
	random    *rand.Rand
	satisfied []int32 // by clause: how many of its literals are true
	broken    []ref   // may also list clauses that have been mended
	faults    int
	chances   [16]float64 // by the number of clauses that a flip breaks
	weights   []float64
}

// walk moves the saved phases to the best assignment that local search finds from them.
func (s *search) walk(effort *budget.Meter) {
	w := walker{simplifier: simplifier{search: s, effort: effort}}
	w.random = rand.New(rand.NewPCG(uint64(s.conflicts), 0))
	own, _ := s.unload(nil)
	w.index(own)
	w.start()
	fewest := w.faults
	var flips []lit // since the best assignment
	for w.faults > 0 && effort.Spend(1) {
		l := w.pick(w.litsOf(w.brokenClause()))
		w.flip(l)
		flips = append(flips, l)
		if w.faults < fewest {
			for _, l := range flips {
				s.phases[l.variable()].saved = int8(l.sign())
			}
			fewest, flips = w.faults, flips[:0]
		}
	}
}

func (w *walker) start() {
	w.satisfied = make([]int32, len(w.entries))
	for v, phase := range w.phases {
		for _, c := range w.occurs[literal(v, phase.saved > 0)] {
			w.satisfied[c]++
		}
	}
	for c, count := range w.satisfied {
		if count == 0 {
			w.broken = append(w.broken, ref(c))
		}
	}
	w.faults = len(w.broken)
	// The best base grows with the length of the clauses: 2.5 for 3, and 3.7 for 5.
	base := max(2, 0.7+0.6*float64(len(w.pool))/float64(len(w.entries)+1))
	for breaks := range w.chances {
		w.chances[breaks] = math.Pow(base, -float64(breaks))
	}
}

// brokenClause takes a random one off the list.
func (w *walker) brokenClause() ref {
	for {
		i, last := w.random.IntN(len(w.broken)), len(w.broken)-1
		c := w.broken[i]
		w.broken[i], w.broken = w.broken[last], w.broken[:last]
		if w.satisfied[c] == 0 {
			return c
		}
	}
}

func (w *walker) pick(lits []lit) lit {
	w.weights = w.weights[:0]
	total := 0.0
	for _, l := range lits {
		breaks := 0
		for _, c := range w.occurs[l.not()] {
			if w.satisfied[c] == 1 {
				breaks++
			}
		}
		w.effort.Spend(len(w.occurs[l.not()]))
		total += w.chances[min(breaks, len(w.chances)-1)]
		w.weights = append(w.weights, total)
	}
	i, _ := slices.BinarySearch(w.weights, total*w.random.Float64())
	return lits[i]
}

// flip makes l true.
func (w *walker) flip(l lit) {
	w.effort.Spend(int(w.frequency(l)))
	for _, c := range w.occurs[l] {
		w.satisfied[c]++
		if w.satisfied[c] == 1 {
			w.faults--
		}
	}
	for _, c := range w.occurs[l.not()] {
		w.satisfied[c]--
		if w.satisfied[c] == 0 {
			w.faults++
			w.broken = append(w.broken, c)
		}
	}
}
