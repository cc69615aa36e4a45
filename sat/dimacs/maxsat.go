package dimacs

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/text"
)

// A MaxSAT problem asks for a model of the hard clauses in which the soft clauses
// that are false weigh the least.
type MaxSAT struct {
	Hard *sat.Formula
	Soft []SoftClause // over the variables of Hard
}

// A SoftClause costs Weight unless one of its literals is true.
type SoftClause struct {
	Weight int
	Lits   []sat.Lit
}

var errTooHeavy = errors.New("the soft clauses weigh more than 2^60 together")

// ReadMaxSAT reads WCNF, with a `p wcnf` header or in the form of 2022, which has
// none and marks hard clauses with `h`.
func ReadMaxSAT(r io.Reader) (*MaxSAT, error) {
	p := parser{Scanner: text.NewScanner(r), kind: "wcnf"}
	hard, err := p.parse()
	if err != nil {
		return nil, err
	}
	return &MaxSAT{hard, p.soft}, nil
}

// ReadWCNF is [ReadMaxSAT] into one formula. The soft clauses, if there are any,
// become its objective. Each that has several literals adds a variable, which is
// true exactly when it is false.
func ReadWCNF(r io.Reader) (*sat.Formula, error) {
	p, err := ReadMaxSAT(r)
	if err != nil {
		return nil, err
	}
	var cost sat.Sum
	for _, c := range p.Soft {
		cost.Add(c.Weight, broken(p.Hard, c.Lits))
	}
	if len(p.Soft) > 0 {
		p.Hard.Objectives = []sat.Sum{cost.Normal()}
	}
	return p.Hard, nil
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

// Validate returns an error if a soft clause could not have been read from a file.
func (p *MaxSAT) Validate() error {
	total := 0
	for _, c := range p.Soft {
		stray := func(l sat.Lit) bool { return l == 0 || l.Var() > p.Hard.Vars || l.Var() < 0 }
		switch {
		case c.Weight < 0 || slices.ContainsFunc(c.Lits, stray):
			return fmt.Errorf("a soft clause has the weight %d and the literals %v, of %d variables", c.Weight, c.Lits, p.Hard.Vars)
		case c.Weight > sat.MaxWeight-total:
			return errTooHeavy
		}
		total += c.Weight
	}
	return nil
}

// Write writes the problem with a `p wcnf` header.
func (p *MaxSAT) Write(w io.Writer) error {
	if err := p.Validate(); err != nil {
		return err
	}
	out, err := begin(w, p.Hard, nil)
	if err != nil {
		return err
	}
	top := 1
	for _, c := range p.Soft {
		top += c.Weight
	}
	out.End(fmt.Sprintf("p wcnf %d %d %d", p.Hard.Vars, p.Hard.NumClauses()+len(p.Soft), top))
	printClauses(out, p.Hard, fmt.Sprintf("%d ", top))
	for _, c := range p.Soft {
		out.Int(c.Weight)
		for _, l := range c.Lits {
			out.Int(int(l))
		}
		out.End("0")
	}
	return out.Flush()
}

// weights is the part of a parser's state that only WCNF needs.
type weights struct {
	top      int // the least weight of a hard clause, or 0 if the header names none
	weight   int // of the open clause
	heaviest int
	isSoft   bool
	total    int
	soft     []SoftClause
}

// hasFalseTop reports whether the clauses have weights that the header makes
// meaningless. Solvers read such a file in three different ways.
func (w *weights) hasFalseTop() bool { return len(w.soft) == 0 && w.heaviest > w.top }

func (p *parser) readWeight() (err error) {
	p.open, p.isSoft = true, false
	if p.Accept("h") {
		return nil
	}
	if p.weight, err = p.Int("a clause's weight", 0, text.Huge); err != nil {
		return err
	}
	p.isSoft, p.heaviest = p.top == 0 || p.weight < p.top, max(p.heaviest, p.weight)
	if p.isSoft {
		p.total += p.weight
	}
	if p.total > sat.MaxWeight {
		return p.Errorf("%v", errTooHeavy)
	}
	return nil
}

func (w *weights) keepSoft(clause []sat.Lit) {
	w.soft = append(w.soft, SoftClause{w.weight, slices.Clone(clause)})
}
