// Package opb reads and writes formulas in OPB, the language of pseudo-Boolean
// solvers: constraints and one objective over the variables x1, x2, ….
//
// A fault in the input is reported as a [sat.SyntaxError].
package opb

import (
	"cmp"
	"io"
	"math"
	"slices"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/text"
)

// Read reads a formula in OPB. Besides the competitions' `>=` and `=` it knows
// `<=`, `<` and `>`, `max:`, and `~x1` for a negated variable. Each product gets a
// variable of its own; see [sat.Statement]. The comments `* p show` and `* ind` set
// Show. The `* #variable=` header may be left out, but if it is there its counts
// must be right.
func Read(r io.Reader) (*sat.Formula, error) {
	p := parser{Scanner: text.NewScanner(r), promised: -1}
	for p.more() {
		if err := p.statement(); err != nil {
			return nil, p.firstError(err)
		}
	}
	if err := p.firstError(p.finish()); err != nil {
		return nil, err
	}
	return &p.f, nil
}

type parser struct {
	*text.Scanner
	f    sat.Formula
	show text.Show
	err  error // from a comment, which may stand in the middle of a statement

	hasHeader bool
	promised  int // constraints, according to the header, or -1
	found     int
	terms     []sat.Term
	products  products
}

// firstError prefers a fault that ended the input to what followed from that.
func (p *parser) firstError(err error) error { return cmp.Or(p.Err(), p.err, err) }

// more moves to the next token, past line breaks and comments.
func (p *parser) more() bool {
	for p.err == nil && (p.More() || p.Next()) {
		if p.Rest[0] != '*' {
			return true
		}
		p.Rest = p.Rest[1:]
		p.err = p.comment()
		p.Rest = nil
	}
	return false
}

func (p *parser) take(token string) bool { return p.more() && p.Skip(token) }

func (p *parser) expected(what string) error {
	if !p.more() {
		return p.Errorf("expected %s, but the input ends; is the file cut short?", what)
	}
	return p.Errorf("expected %s, found %s", what, text.Quote(p.Word()))
}

func (p *parser) comment() (err error) {
	if p.hasHeader || p.found > 0 || p.f.Vars > 0 || !p.Skip("#variable=") {
		return p.show.Read(p.Scanner)
	}
	p.hasHeader = true
	if p.f.Vars, err = p.Int("the number of variables", 0, sat.MaxVars); err != nil {
		return err
	}
	if p.Skip("#constraint=") {
		p.promised, err = p.Int("the number of constraints", 0, math.MaxInt32)
	}
	return err
}

func (p *parser) statement() (err error) {
	switch {
	case p.Skip("min:"):
		err = p.objective(1)
	case p.Skip("max:"):
		err = p.objective(-1)
	default:
		err = p.constraint()
	}
	if err == nil && !p.take(";") {
		return p.expected("`;`")
	}
	return err
}

func (p *parser) objective(sign int) error {
	if len(p.f.Objectives) > 0 {
		return p.Errorf("there is a second objective")
	}
	cost, err := p.sum()
	p.f.Objectives, p.f.Maximize = []sat.Sum{sat.Sum{Terms: slices.Clone(cost.Terms)}.Times(sign)}, sign < 0
	return err
}

// relations say how far from the bound a sum may lie, longest spelling first.
var relations = [...]struct {
	sign         string
	below, above int
}{
	{">=", 0, open}, {"<=", open, 0}, {"==", 0, 0}, {"=", 0, 0},
	{">", -1, open}, {"<", open, -1}, {"≥", 0, open}, {"≤", open, 0},
}

// open is further than any sum lies from any bound.
const open = 2 * text.Huge

func (p *parser) constraint() error {
	sum, err := p.sum()
	if err != nil {
		return err
	}
	p.found++
	if p.promised >= 0 && p.found > p.promised {
		return p.Errorf("there are more constraints than the header's %d", p.promised)
	}
	for _, r := range relations {
		if !p.take(r.sign) {
			continue
		}
		bound, ok := p.number()
		if !ok {
			return p.expected("a number after " + r.sign)
		}
		if max(bound, -bound) > sat.MaxWeight {
			return p.Errorf("the bound is past 2^60")
		}
		if slices.ContainsFunc(sum.Terms, isProduct) {
			sum.Terms = slices.Clone(sum.Terms)
			p.products.waiting = append(p.products.waiting, waitingConstraint{sum, bound - r.below, bound + r.above})
		} else {
			p.f.AddLinear(sum, bound-r.below, bound+r.above)
		}
		return nil
	}
	return p.expected("a term such as `+1 x1`, or one of >=, = and <=")
}

func (p *parser) finish() error {
	switch {
	case !p.hasHeader && p.found == 0 && p.f.Objectives == nil:
		return p.Errorf("there is no formula")
	case p.found < p.promised:
		return p.Errorf("the header promises %d constraints, but there are %d; is the file cut short?", p.promised, p.found)
	}
	if err := p.show.Apply(&p.f); err != nil {
		return err
	}
	p.products.apply(&p.f)
	for i, objective := range p.f.Objectives {
		p.f.Objectives[i] = objective.Normal()
	}
	return nil
}
