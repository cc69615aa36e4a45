package dimacs

import (
	"fmt"
	"io"
	"slices"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/text"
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

// ReadWCNF reads a MaxSAT problem, with a `p wcnf` header or in the newer form
// that has none and marks hard clauses with `h`. The soft clauses, if there are
// any, become one objective: the weight of those that are false. Each that has
// several literals adds a variable, which is true exactly when it is false.
func ReadWCNF(r io.Reader) (*sat.Formula, error) {
	p := parser{Scanner: text.NewScanner(r), kind: "wcnf"}
	return p.parse()
}

// weights is the part of a parser's state that only WCNF needs.
type weights struct {
	top    int // the least weight of a hard clause, or 0 if the header names none
	weight int // of the open clause
	isSoft bool
	total  int
	soft   []softClause
}

type softClause struct {
	weight int
	lits   []sat.Lit
}

func (p *parser) readWeight() (err error) {
	p.open, p.isSoft = true, false
	if p.Accept("h") {
		return nil
	}
	if p.weight, err = p.Int("a clause's weight", 0, text.Huge); err != nil {
		return err
	}
	if p.isSoft = p.top == 0 || p.weight < p.top; p.isSoft {
		p.total += p.weight
	}
	if p.total > sat.MaxWeight {
		return p.Errorf("the soft clauses weigh more than 2^60 together")
	}
	return nil
}

func (w *weights) keepSoft(clause []sat.Lit) {
	w.soft = append(w.soft, softClause{w.weight, slices.Clone(clause)})
}

// addObjective waits for the end, when the number of variables is known.
func (w *weights) addObjective(f *sat.Formula) {
	if len(w.soft) == 0 {
		return
	}
	var cost sat.Sum
	for _, c := range w.soft {
		cost.Add(c.weight, broken(f, c.lits))
	}
	f.Objectives = []sat.Sum{cost.Normal()}
}

// broken returns a literal that is true exactly when clause is false.
func broken(f *sat.Formula, clause []sat.Lit) sat.Lit {
	switch len(clause) {
	case 0:
		return sat.True
	case 1:
		return clause[0].Not()
	}
	none := f.NewVar()
	for _, l := range clause {
		f.Add(none.Not(), l.Not())
	}
	f.Add(append(clause, none)...)
	return none
}
