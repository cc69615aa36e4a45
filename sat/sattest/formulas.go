package sattest

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A Shape says what [Random] may put in a formula.
type Shape struct {
	Vars       int // at most
	Linears    bool
	Show       bool
	Objectives int // at most
}

// Random returns a small formula that is about as likely to have models as not.
// It has its share of unused variables, and of empty, unit and repetitive clauses.
func Random(rng *rand.Rand, shape Shape) *sat.Formula {
	f := &sat.Formula{Vars: rng.IntN(shape.Vars + 1)}
	for range rng.IntN(4*f.Vars + 2) {
		length := 2 + rng.IntN(3)
		if rng.IntN(40) == 0 {
			length = rng.IntN(2)
		}
		f.Add(RandomLits(rng, f.Vars, length)...)
	}
	for shape.Linears && rng.IntN(3) > 0 {
		sum := randomSum(rng, f)
		least, most := sum.Range()
		from := least - 1 + rng.IntN((most-least)/2+2)
		f.AddLinear(sum, from, from+rng.IntN(most-least+2))
	}
	if shape.Show && rng.IntN(4) > 0 {
		f.Show = slices.DeleteFunc(f.Shown(), func(sat.Lit) bool { return rng.IntN(2) == 0 })
	}
	for range rng.IntN(shape.Objectives + 1) {
		f.Objectives = append(f.Objectives, randomSum(rng, f))
	}
	return f
}

// RandomLits returns n literals of the first vars variables, perhaps with repeats.
func RandomLits(rng *rand.Rand, vars, n int) (lits []sat.Lit) {
	for ; n > 0 && vars > 0; n-- {
		lits = append(lits, sat.Lit((1+rng.IntN(vars))*(2*rng.IntN(2)-1)))
	}
	return lits
}

func randomSum(rng *rand.Rand, f *sat.Formula) sat.Sum {
	sum, heaviest := sat.Sum{Base: rng.IntN(5) - 2}, 1<<rng.IntN(6)
	for _, l := range RandomLits(rng, f.Vars, rng.IntN(f.Vars+2)) {
		sum.Add(rng.IntN(2*heaviest+1)-heaviest, l)
	}
	return sum
}

// Pigeons returns the claim that one pigeon more than there are holes can each
// have a hole. From about 12 holes on, no clause-learning solver refutes it soon.
func Pigeons(holes int) *sat.Formula {
	f := new(sat.Formula)
	inHole := make([][]sat.Lit, holes)
	for range holes + 1 {
		var somewhere []sat.Lit
		for hole := range holes {
			l := f.NewVar()
			for _, other := range inHole[hole] {
				f.Add(-l, -other)
			}
			somewhere, inHole[hole] = append(somewhere, l), append(inHole[hole], l)
		}
		f.Add(somewhere...)
	}
	return f
}

// Models yields each model of a small formula, by trying every assignment.
func Models(f *sat.Formula) iter.Seq[sat.Model] {
	return func(yield func(sat.Model) bool) {
		m := make(sat.Model, f.Vars)
		for bits := range 1 << f.Vars {
			for i := range m {
				m[i] = bits>>i&1 == 1
			}
			if f.SatisfiedBy(m) && !yield(slices.Clone(m)) {
				return
			}
		}
	}
}

func assuming(f *sat.Formula, lits ...sat.Lit) *sat.Formula {
	f = f.Clone()
	for _, l := range lits {
		f.Add(l)
	}
	return f
}

// Satisfiable reports whether a small formula has any [Models].
func Satisfiable(f *sat.Formula) bool {
	for range Models(f) {
		return true
	}
	return false
}

// Count returns the number of ways in which the [Models] set the shown variables.
func Count(f *sat.Formula) int {
	seen, shown := make(map[int]bool), f.Shown()
	for m := range Models(f) {
		key := 0
		for _, l := range shown {
			if m.Holds(l) && !l.IsConst() {
				key |= 1 << l.Var()
			}
		}
		seen[key] = true
	}
	return len(seen)
}

// Costs returns the value of each of f's objectives in m.
func Costs(f *sat.Formula, m sat.Model) []int {
	costs := make([]int, len(f.Objectives))
	for i, objective := range f.Objectives {
		costs[i] = objective.Value(m)
	}
	return costs
}

// LeastCosts returns the [Costs] of the best of the [Models], or nil if there are none.
func LeastCosts(f *sat.Formula) (least []int) {
	for m := range Models(f) {
		if costs := Costs(f, m); least == nil || slices.Compare(costs, least) < 0 {
			least = costs
		}
	}
	return least
}
