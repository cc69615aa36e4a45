package sat

import (
	"math"
	"slices"

	"github.com/cluesat/cluesat/sat/internal/lp"
)

// A program is the linear relaxation of a formula's clauses and Linears, under one objective.
type program struct {
	*lp.Solver
	cost   Sum // normal
	offset int // the cost when all variables are false
	rows   []Linear
	size   int // about how many entries a step goes through
}

func newProgram(f *Formula, cost Sum) *program {
	p := &program{cost: cost, rows: f.rows()}
	const overhead = 4 // of a row or a variable
	rows := make([]lp.Row, len(p.rows))
	for i, c := range p.rows {
		rows[i] = rowOf(c)
		p.size += len(c.Terms) + overhead
	}
	p.size += overhead * f.Vars

	costs := make([]float64, f.Vars+1)
	entries, base := overVariables(cost.Terms)
	for _, e := range entries {
		costs[e.Variable] = e.Weight
	}
	p.Solver, p.offset = lp.New(costs, rows), cost.Base+base
	return p
}

// rows returns the clauses and the Linears alike, less any with no literal or no effect.
func (f *Formula) rows() []Linear {
	rows := slices.Clone(f.Linears)
	for clause := range f.Clauses() {
		if sum := Tally(clause...).Normal(); sum.Base == 0 {
			rows = append(rows, Linear{Terms: sum.Terms, Min: 1, Max: len(clause)})
		}
	}
	return slices.DeleteFunc(rows, func(c Linear) bool { return len(c.Terms) == 0 })
}

// fitsInRows reports whether a copy of f as rows can be made in a moment.
func (f *Formula) fitsInRows() bool {
	const maxLiterals = 1 << 20
	literals := f.NumLiterals()
	for _, c := range f.Linears {
		literals += len(c.Terms)
	}
	return literals <= maxLiterals
}

func rowOf(c Linear) lp.Row {
	entries, base := overVariables(c.Terms)
	row := lp.Row{Entries: entries, Least: math.Inf(-1), Most: math.Inf(1)}
	if c.Min > 0 {
		row.Least = float64(c.Min - base)
	}
	if c.Max < c.Total() {
		row.Most = float64(c.Max - base)
	}
	return row
}

// overVariables rewrites terms with no negated literal.
func overVariables(terms []Term) (entries []lp.Entry, base int) {
	entries = make([]lp.Entry, len(terms))
	for i, t := range terms {
		if t.Lit < 0 {
			base, t.Weight = base+t.Weight, -t.Weight
		}
		entries[i] = lp.Entry{Variable: int32(t.Lit.Var()), Weight: float64(t.Weight)}
	}
	return entries, base
}

func (p *program) bounds() (reached, within float64) {
	reached, within = p.Bounds()
	return reached + float64(p.offset), within + float64(p.offset)
}

// rounded returns the literal of each variable that is nearer to its value.
func (p *program) rounded() []Lit {
	lits := make([]Lit, len(p.X)-1)
	for i, x := range p.X[1:] {
		lits[i] = Lit(i + 1)
		if x < 0.5 {
			lits[i] *= -1
		}
	}
	return lits
}

// combine returns a normal sum that in no model is more than the objective's terms
// times scale. The scale is 0 if the numbers would be too large.
func (p *program) combine() (sum Sum, scale int) {
	size := float64(Linear{Terms: p.cost.Terms}.Total())
	for i, c := range p.rows {
		size += math.Abs(p.Y[i]) * float64(c.Total())
	}
	const finest, room = 1 << 20, MaxWeight >> 4
	if size > room || math.IsNaN(size) {
		return Sum{}, 0
	}
	scale = int(min(finest, room/size))
	sum = Sum{Terms: p.cost.Terms}.Times(scale)
	for i, c := range p.rows {
		multiplier, side := int(p.Y[i]*float64(scale)), c.Min
		if multiplier == 0 {
			continue
		}
		if multiplier < 0 {
			side = c.Max
		}
		sum.Base += multiplier * side
		for _, t := range c.Terms {
			sum.Add(-multiplier*t.Weight, t.Lit)
		}
	}
	return sum.Normal(), scale
}
