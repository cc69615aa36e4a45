package sat

import (
	"iter"
	"slices"
)

// A Formula is a set of clauses and pseudo-Boolean constraints. The zero value
// is the empty formula.
type Formula struct {
	// Vars is the number of variables, which are numbered from 1.
	Vars int

	// Linears are the pseudo-Boolean constraints. Add them with AddLinear.
	Linears []Linear

	// Show lists the variables that tell one answer from another. Nil means all
	// of them, and an empty list none.
	Show []Lit

	// Outputs say what the variables mean.
	Outputs []Output

	// Objectives are to be minimised, the most important first.
	Objectives []Sum

	// Hints are literals for a solver to try first, in this order.
	Hints []Lit

	// Cases divide the work of listing. For each list in turn, a fresh solver takes
	// the models in which a given literal is the list's first true one, or none is.
	// The shown variables must decide the value of every such literal.
	Cases [][]Lit

	// Lazy constraints hold too, but become clauses only when a model breaks them.
	Lazy []Lazy

	Statement

	lits []Lit    // all clauses, end to end
	ends []uint32 // where each stops in lits
	err  error    // the first constraint that could not be added
}

// A Linear says that the true terms add up to at least Min and at most Max.
// Its weights are positive, its variables distinct, and 0 ≤ Min ≤ Max ≤ Total.
type Linear struct {
	Terms    []Term
	Min, Max int
}

// Total returns the sum of all the weights.
func (c Linear) Total() int {
	_, total := Sum{Terms: c.Terms}.Range()
	return total
}

// An Output is a named list of integers, each a sum of literals.
type Output struct {
	Name   string
	Values []Sum
}

// NewVar adds a variable.
func (f *Formula) NewVar() Lit {
	f.Vars++
	return Lit(f.Vars)
}

// Add requires that one of the literals be true.
func (f *Formula) Add(clause ...Lit) {
	start := len(f.lits)
	for _, l := range clause {
		if l == True {
			f.lits = f.lits[:start]
			return
		}
		if l != False {
			f.lits = append(f.lits, l)
		}
	}
	f.ends = append(f.ends, uint32(len(f.lits)))
}

// AddLinear requires that least ≤ s ≤ most; math.MinInt and math.MaxInt leave
// a side open. A constraint that amounts to a clause is stored as one.
func (f *Formula) AddLinear(s Sum, least, most int) {
	if s.tooHeavy() {
		f.err = errTooHeavy
		return
	}
	f.addWithin(s.Normal(), least, most)
}

// addWithin is AddLinear for a sum that is normal.
func (f *Formula) addWithin(s Sum, least, most int) {
	low, high := s.Range()
	least, most = max(least, low), min(most, high)
	if least > most {
		f.Add()
		return
	}
	f.addNormal(Linear{s.Terms, least - low, most - low})
}

func (f *Formula) addNormal(c Linear) {
	total, lightest := 0, MaxWeight
	for _, t := range c.Terms {
		total += t.Weight
		lightest = min(lightest, t.Weight)
	}
	if c.Min > lightest || total-c.Max > lightest {
		f.Linears = append(f.Linears, c)
		return
	}
	if c.Min > 0 {
		f.addTerms(c.Terms, 1)
	}
	if c.Max < total {
		f.addTerms(c.Terms, -1)
	}
}

func (f *Formula) addTerms(terms []Term, sign Lit) {
	for _, t := range terms {
		f.lits = append(f.lits, sign*t.Lit)
	}
	f.ends = append(f.ends, uint32(len(f.lits)))
}

// Grow makes room for that many more literals, which saves copying them as a
// large formula grows.
func (f *Formula) Grow(literals int) {
	f.lits = withRoom(f.lits, literals)
	f.ends = withRoom(f.ends, literals/2)
}

// withRoom differs from slices.Grow in leaving the new room untouched, so that
// it costs no memory until it is used.
func withRoom[T any](s []T, room int) []T {
	if cap(s)-len(s) >= room {
		return s
	}
	return append(make([]T, 0, len(s)+room), s...)
}

// NumClauses returns the number of clauses, leaving out the Linears.
func (f *Formula) NumClauses() int { return len(f.ends) }

// NumLiterals returns the length of all the clauses together.
func (f *Formula) NumLiterals() int { return len(f.lits) }

// Clauses yields each clause, which the caller must not change.
func (f *Formula) Clauses() iter.Seq[[]Lit] {
	return func(yield func([]Lit) bool) {
		start := uint32(0)
		for _, end := range f.ends {
			if !yield(f.lits[start:end:end]) {
				return
			}
			start = end
		}
	}
}

// Scopes yields, for each constraint, literals of the variables that it depends on.
func (f *Formula) Scopes() iter.Seq[[]Lit] {
	return func(yield func([]Lit) bool) {
		for clause := range f.Clauses() {
			if !yield(clause) {
				return
			}
		}
		for _, c := range f.Linears {
			if !yield(cheapSides(c.Terms)) {
				return
			}
		}
		for _, c := range f.Lazy {
			scope := slices.Concat(c.Watch, c.guards)
			if c.Watch == nil {
				scope = f.variables()
			}
			if !yield(scope) {
				return
			}
		}
	}
}

func (f *Formula) clause(i uint32) []Lit {
	if i == 0 {
		return f.lits[:f.ends[0]]
	}
	return f.lits[f.ends[i-1]:f.ends[i]]
}

// Clone returns a formula that can be added to or folded without changing f.
func (f *Formula) Clone() *Formula {
	g := *f
	g.lits, g.ends = slices.Clone(f.lits), slices.Clone(f.ends)
	g.Linears = slices.Clone(f.Linears)
	g.Hints, g.Lazy = slices.Clip(f.Hints), slices.Clip(f.Lazy)
	return &g
}

// Shown returns the variables that tell one answer from another.
func (f *Formula) Shown() []Lit {
	if f.Show != nil {
		return f.Show
	}
	return f.variables()
}

func (f *Formula) variables() []Lit {
	all := make([]Lit, f.Vars)
	for i := range all {
		all[i] = Lit(i + 1)
	}
	return all
}

// SatisfiedBy reports whether m obeys every clause and every Linear.
func (f *Formula) SatisfiedBy(m Model) bool {
	if len(m) < f.Vars {
		return false
	}
	for clause := range f.Clauses() {
		if !slices.ContainsFunc(clause, m.Holds) {
			return false
		}
	}
	for _, c := range f.Linears {
		if value := (Sum{Terms: c.Terms}).Value(m); value < c.Min || value > c.Max {
			return false
		}
	}
	return true
}
