package opb

import (
	"fmt"
	"io"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/text"
)

// Write writes f in the strict OPB of the competitions. The comments, and a
// `* p show` line if f.Show is set, follow the header, which must be first. The
// objectives are made one by [sat.Weigh], less a constant that OPB cannot state.
func Write(w io.Writer, f *sat.Formula, comments []string) error {
	if err := f.Validate(); err != nil {
		return err
	}
	cost, err := sat.Weigh(f.Objectives)
	if err != nil {
		return err
	}
	if f.Vars == 0 && (f.NumClauses() > 0 || len(f.Linears) > 0) {
		// Even a constant constraint must name a variable. A fixed one keeps the count.
		f = f.Clone()
		f.Add(f.NewVar().Not())
	}
	p := printer{text.NewPrinter(w)}
	p.End(fmt.Sprintf("* #variable= %d #constraint= %d", f.Vars, countConstraints(f)))
	p.Comments("*", comments)
	p.Show("*", f)
	if len(cost.Terms) > 0 {
		p.Text("min: ")
		p.terms(cost.Terms, 1)
		p.End(";")
	}
	p.constraints(f)
	return p.Flush()
}

// isRange reports whether c takes two constraints to state.
func isRange(c sat.Linear) bool { return 0 < c.Min && c.Min < c.Max && c.Max < c.Total() }

func countConstraints(f *sat.Formula) int {
	n := f.NumClauses() + len(f.Linears)
	for _, c := range f.Linears {
		if isRange(c) {
			n++
		}
	}
	return n
}

type printer struct{ *text.Printer }

func (p printer) constraints(f *sat.Formula) {
	for clause := range f.Clauses() {
		// Solvers differ on a variable that comes twice in one constraint.
		sum := sat.Tally(clause...).Normal()
		if !p.constraint(sum.Terms, 1, ">= ", 1-sum.Base) {
			return
		}
	}
	for _, c := range f.Linears {
		switch c.Min {
		case c.Max:
			p.constraint(c.Terms, 1, "= ", c.Min)
		case 0:
			p.constraint(c.Terms, -1, ">= ", -c.Max)
		default:
			p.constraint(c.Terms, 1, ">= ", c.Min)
		}
		if isRange(c) {
			p.constraint(c.Terms, -1, ">= ", -c.Max)
		}
	}
}

// constraint prints that the terms, times sign, stand in relation to bound.
func (p printer) constraint(terms []sat.Term, sign int, relation string, bound int) bool {
	switch {
	case len(terms) > 0:
	case bound > 0 || bound < 0 && relation == "= ":
		return p.End("+1 x1 >= 2 ;")
	default:
		return p.End("+1 x1 >= 0 ;")
	}
	bound -= p.terms(terms, sign)
	p.Text(relation)
	p.Int(bound)
	return p.End(";")
}

// terms prints the terms times sign. Strict OPB has no negation, so w·¬x is
// printed as −w·x, and the constants that this leaves out are returned.
func (p printer) terms(terms []sat.Term, sign int) (constant int) {
	for _, t := range terms {
		weight := sign * t.Weight
		if t.Lit < 0 {
			constant += weight
			weight = -weight
		}
		if weight >= 0 {
			p.Text("+")
		}
		p.Int(weight)
		p.Text("x")
		p.Int(t.Lit.Var())
	}
	return constant
}
