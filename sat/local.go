package sat

import (
	"context"
	"math"
	"math/rand/v2"
)

// A localSearch looks for a model by flipping variables. It mends one broken
// constraint after another, and weighs those more that stay broken (Morris 1993;
// Luteberget and Sartor 2023). That finds in moments a roster's first model, which
// takes clause learning a conflict for each way to miscount.
type localSearch struct {
	model   Model
	rows    []localRow
	appears [][]appearance // by variable
	broken  []int32        // rows, among them some that have since been mended
	flipped []int          // by variable: the step of its last flip
	steps   int
	random  *rand.Rand
}

type localRow struct {
	Linear
	sum          int
	weight, unit float64 // of missing by 1, and what that grows by
	listed       bool    // among the broken
}

// An appearance is what a variable adds to a row by turning true.
type appearance struct {
	row    int32
	change int
}

func (r *localRow) miss(sum int) int { return max(r.Min-sum, sum-r.Max, 0) }

// looksAPropagation is about how many looks at a row take as long as a propagation.
const looksAPropagation = 20

func newLocalSearch(vars int, rows []Linear, start []Lit) *localSearch {
	s := &localSearch{
		model: make(Model, vars), appears: make([][]appearance, vars+1),
		flipped: make([]int, vars+1), random: rand.New(rand.NewPCG(1, 2)),
	}
	for _, l := range start {
		s.model.Set(l)
	}
	for i, c := range rows {
		unit := float64(len(c.Terms)) / float64(c.Total())
		s.rows = append(s.rows, localRow{Linear: c, sum: Sum{Terms: c.Terms}.Value(s.model), weight: unit, unit: unit})
		for _, t := range c.Terms {
			if t.Lit < 0 {
				t.Weight = -t.Weight
			}
			s.appears[t.Lit.Var()] = append(s.appears[t.Lit.Var()], appearance{int32(i), t.Weight})
		}
		s.list(int32(i))
	}
	return s
}

func (s *localSearch) list(row int32) {
	if r := &s.rows[row]; !r.listed && r.miss(r.sum) > 0 {
		r.listed, s.broken = true, append(s.broken, row)
	}
}

func (s *localSearch) moveTo(m Model) {
	for v, value := range s.model {
		if value != m[v] {
			s.flip(v + 1)
		}
	}
}

func (s *localSearch) limitLastRow(most int) {
	last := len(s.rows) - 1
	s.rows[last].Max = most
	s.list(int32(last))
}

// run flips until no row is broken, or it has looked at about that many rows.
func (s *localSearch) run(ctx context.Context, most int) (found bool, looks int) {
	for len(s.broken) > 0 && looks < most && ctx.Err() == nil {
		at, last := s.random.IntN(len(s.broken)), len(s.broken)-1
		if r := &s.rows[s.broken[at]]; r.miss(r.sum) > 0 {
			looks += s.mend(r)
		} else {
			r.listed, s.broken[at], s.broken = false, s.broken[last], s.broken[:last]
		}
	}
	return len(s.broken) == 0, looks
}

// mend flips the best of some variables that would help r, unless that does more
// harm than good. It returns how many rows it has looked at.
func (s *localSearch) mend(r *localRow) (looks int) {
	const sample, tabu = 20, 3
	s.steps++
	best, least := 0, math.Inf(1)
	first, tried := s.random.IntN(len(r.Terms)), 0
	for i := 0; i < len(r.Terms) && tried < sample; i++ {
		l := r.Terms[(first+i)%len(r.Terms)].Lit
		looks++
		if s.model.Holds(l) != (r.sum > r.Max) || s.flipped[l.Var()] > s.steps {
			continue
		}
		tried, looks = tried+1, looks+len(s.appears[l.Var()])
		if harm := s.harm(l.Var()); harm < least {
			best, least = l.Var(), harm
		}
	}
	if least >= 0 {
		r.weight += r.unit
	}
	if least <= 0 {
		s.flip(best)
		s.flipped[best] = s.steps + tabu
	}
	return looks
}

// direction returns 1 if a flip would turn v true, and -1 if false.
func (s *localSearch) direction(v int) int {
	if s.model.Holds(Lit(v)) {
		return -1
	}
	return 1
}

func (s *localSearch) harm(v int) (harm float64) {
	direction := s.direction(v)
	for _, a := range s.appears[v] {
		r := &s.rows[a.row]
		harm += r.weight * float64(r.miss(r.sum+direction*a.change)-r.miss(r.sum))
	}
	return harm
}

func (s *localSearch) flip(v int) {
	direction := s.direction(v)
	s.model.Set(Lit(direction * v))
	for _, a := range s.appears[v] {
		s.rows[a.row].sum += direction * a.change
		s.list(a.row)
	}
}
