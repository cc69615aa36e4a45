package dimacs

import (
	"fmt"
	"io"

	"github.com/cluesat/cluesat/sat"
)

// WriteWCNF is [Write] for MaxSAT solvers, with a `p wcnf` header. The clauses
// are hard, and the objectives, made one by [sat.Weigh], are soft unit clauses.
func WriteWCNF(w io.Writer, f *sat.Formula, comments []string) error {
	cost, err := sat.Weigh(f.Objectives)
	if err != nil {
		return err
	}
	p, err := begin(w, f, comments)
	if err != nil {
		return err
	}
	_, most := cost.Range()
	p.End(fmt.Sprintf("p wcnf %d %d %d", f.Vars, f.NumClauses()+len(cost.Terms), most+1))
	printClauses(p, f, fmt.Sprintf("%d ", most+1))
	for _, t := range cost.Terms {
		p.Int(t.Weight)
		p.Int(int(t.Lit.Not()))
		p.End("0")
	}
	return p.Flush()
}

