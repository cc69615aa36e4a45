package opb

import (
	"fmt"
	"io"
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/text"
)

// Write writes f in the strict OPB of the competitions. The comments, and a
// `* p show` line if f.Show is set, follow the header, which must be first. The
// objectives are made one by [sat.Weigh], less a constant that OPB cannot state.
func Write(w io.Writer, f *sat.Formula, comments []string) error { return write(w, f, comments, false) }

// Write2024 is [Write] with the longer header that the competition has had since
// 2024. RoundingSat wants it for proof logging, and clasp 3.3 refuses it.
func Write2024(w io.Writer, f *sat.Formula, comments []string) error {
	return write(w, f, comments, true)
}

func write(w io.Writer, f *sat.Formula, comments []string, longHeader bool) error {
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
	p := printer{text.NewPrinter(w), f}
	p.Text(fmt.Sprintf("* #variable= %d #constraint= %d", f.Vars-len(f.Products), countConstraints(f)))
	if longHeader {
		p.Text(fmt.Sprintf(" #equal= 0 intsize= %d", intSize(f, cost)))
	}
	if len(f.Products) > 0 {
		p.Text(fmt.Sprintf(" #product= %d sizeproduct= %d", len(f.Products), len(slices.Concat(f.Products...))))
	}
	p.End("")
	p.Comments("*", comments)
	p.Show("*", f)
	if len(cost.Terms) > 0 {
		p.Text("min: ")
		p.terms(cost.Terms, 1)
		p.End(";")
	}
	p.constraints()
	return p.Flush()
}

// isRange reports whether c takes two constraints to state. An equation does,
// since clasp 3.3.5 misreads some that are written with =.
func isRange(c sat.Linear) bool { return 0 < c.Min && c.Max < c.Total() }

// intSize returns how many bits are enough for the weights and the bound of any one line.
func intSize(f *sat.Formula, cost sat.Sum) int {
	heaviest := max(sat.Linear{Terms: cost.Terms}.Total(), 2)
	for clause := range f.Clauses() {
		heaviest = max(heaviest, len(clause))
	}
	for _, c := range f.Linears {
		heaviest = max(heaviest, c.Total())
	}
	return bits.Len(uint(2 * heaviest))
}

func countConstraints(f *sat.Formula) int {
	n := f.NumClauses() + len(f.Linears)
	for _, c := range f.Linears {
		if isRange(c) {
			n++
		}
	}
	return n
}

type printer struct {
	*text.Printer
	f *sat.Formula
}

func (p printer) constraints() {
	for clause := range p.f.Clauses() {
		// Solvers differ on a variable that comes twice in one constraint.
		sum := sat.Tally(clause...).Normal()
		if !p.constraint(sum.Terms, 1, 1-sum.Base) {
			return
		}
	}
	for _, c := range p.f.Linears {
		if c.Min > 0 {
			p.constraint(c.Terms, 1, c.Min)
		}
		if c.Min == 0 || isRange(c) {
			p.constraint(c.Terms, -1, -c.Max)
		}
	}
}

// constraint prints that the terms, times sign, are at least bound.
func (p printer) constraint(terms []sat.Term, sign, bound int) bool {
	switch {
	case len(terms) > 0:
	case bound > 0:
		return p.End("+1 x1 >= 2 ;")
	default:
		return p.End("+1 x1 >= 0 ;")
	}
	bound -= p.terms(terms, sign)
	p.Text(">= ")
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
		for _, l := range p.f.Factors(t.Lit.Var()) {
			if l < 0 {
				p.Text("~")
			}
			p.Text("x")
			p.Int(l.Var())
		}
	}
	return constant
}
