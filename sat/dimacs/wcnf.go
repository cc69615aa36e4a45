package dimacs

import (
	"fmt"
	"io"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/text"
)

// WriteWCNF is [Write] for MaxSAT solvers, with the `p wcnf` header that clasp and
// Sat4j need. The clauses are hard, and the objectives, made one by [sat.Weigh],
// are soft unit clauses.
func WriteWCNF(w io.Writer, f *sat.Formula, comments []string) error {
	f = withoutEmptyClauses(f)
	p, cost, err := beginWeighted(w, f, comments)
	if err != nil {
		return err
	}
	_, most := cost.Range()
	p.End(fmt.Sprintf("p wcnf %d %d %d", f.Vars, f.NumClauses()+len(cost.Terms), most+1))
	printClauses(p, f, fmt.Sprintf("%d ", most+1))
	printSoft(p, cost)
	return p.Flush()
}

// WriteWCNF2022 is [WriteWCNF] in the form that the MaxSAT Evaluation has had since
// 2022, with no header and `h` before each hard clause. A tautology on the last
// variable closes the file, and stands in for the header's counts.
func WriteWCNF2022(w io.Writer, f *sat.Formula, comments []string) error {
	f = withoutEmptyClauses(f)
	p, cost, err := beginWeighted(w, f, comments)
	if err != nil {
		return err
	}
	printSoft(p, cost)
	printClauses(p, f, "h ")
	last := max(f.Vars, 1)
	p.End(fmt.Sprintf("h %d -%[1]d 0", last))
	return p.Flush()
}

func beginWeighted(w io.Writer, f *sat.Formula, comments []string) (*text.Printer, sat.Sum, error) {
	cost, err := sat.Weigh(f.Objectives)
	if err != nil {
		return nil, cost, err
	}
	p, err := begin(w, f, comments)
	return p, cost, err
}

func printSoft(p *text.Printer, cost sat.Sum) {
	for _, t := range cost.Terms {
		p.Int(t.Weight)
		p.Int(int(t.Lit.Not()))
		p.End("0")
	}
}

// withoutEmptyClauses states a contradiction by two unit clauses, since Sat4j
// cannot parse an empty one.
func withoutEmptyClauses(f *sat.Formula) *sat.Formula {
	for clause := range f.Clauses() {
		if len(clause) == 0 && f.Validate() == nil {
			g := &sat.Formula{Vars: max(f.Vars, 1), Show: f.Show, Objectives: f.Objectives, Linears: f.Linears}
			g.Add(1)
			g.Add(-1)
			return g
		}
	}
	return f
}
