package dimacs

import (
	"errors"
	"fmt"
	"io"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/text"
)

// Write writes the clauses of f in DIMACS CNF, after the comments and, if f.Show
// is set, a `c p show` line. The format has no place for Linears, which are an
// error, nor for objectives, which are left out.
func Write(w io.Writer, f *sat.Formula, comments []string) error {
	p, err := begin(w, f, comments)
	if err != nil {
		return err
	}
	p.End(fmt.Sprintf("p cnf %d %d", f.Vars, f.NumClauses()))
	printClauses(p, f, "")
	return p.Flush()
}

// begin checks f, and prints all that comes before the header.
func begin(w io.Writer, f *sat.Formula, comments []string) (*text.Printer, error) {
	if len(f.Linears) > 0 {
		return nil, errors.New("DIMACS holds only clauses: lower the pseudo-Boolean constraints first")
	}
	if err := f.Validate(); err != nil {
		return nil, err
	}
	p := text.NewPrinter(w)
	p.Comments("c", comments)
	p.Show("c", f)
	printWeights(p, f.Weights)
	return p, nil
}

func printClauses(p *text.Printer, f *sat.Formula, prefix string) {
	for clause := range f.Clauses() {
		if prefix != "" {
			p.Text(prefix)
		}
		for _, l := range clause {
			p.Int(int(l))
		}
		if !p.End("0") {
			return
		}
	}
}
