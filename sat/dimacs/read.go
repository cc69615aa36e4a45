// Package dimacs reads and writes formulas in DIMACS CNF, the language of SAT
// solvers, and in WCNF, its weighted form for MaxSAT solvers.
//
// A fault in the input is reported as a [sat.SyntaxError].
package dimacs

import (
	"bytes"
	"cmp"
	"io"
	"math"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/text"
)

// Read reads a formula in DIMACS CNF. Clauses may span lines or share one,
// comments may stand anywhere, and some have a meaning: `c p show` and `c ind` set
// Show, and `c p weight` sets Weights. The header's counts must be right, for they
// are all that betrays a file cut short.
func Read(r io.Reader) (*sat.Formula, error) {
	p := parser{Scanner: text.NewScanner(r), kind: "cnf"}
	return p.parse()
}

type parser struct {
	*text.Scanner
	f              sat.Formula
	show           text.Show
	literalWeights literalWeights

	kind      string // the header's second word
	hasHeader bool
	promised  int // clauses, according to the header
	found     int
	shown     int // variables, according to a projected header, or 0

	clause []sat.Lit
	open   bool // the clause has begun, and has not met its 0
	weights
}

func (p *parser) parse() (*sat.Formula, error) {
	for p.Next() {
		if err := p.line(); err != nil {
			return nil, err
		}
	}
	if err := p.finish(); err != nil {
		return nil, err
	}
	return &p.f, nil
}

func (p *parser) line() error {
	switch p.Rest[0] {
	case 'c', 'C':
		p.Rest = p.Rest[1:]
		return p.comment()
	case 'p', 'P':
		return p.header()
	case '%':
		return p.trailer()
	}
	if !p.hasHeader && p.kind == "cnf" {
		return p.noHeader()
	}
	return p.clauses()
}

func (p *parser) comment() error {
	return cmp.Or(p.literalWeights.read(p.Scanner), p.show.Read(p.Scanner))
}

func (p *parser) noHeader() error {
	return p.Errorf("expected the header `p %s VARIABLES CLAUSES`, found %s", p.kind, text.Quote(bytes.TrimSpace(p.Rest)))
}

func (p *parser) header() (err error) {
	switch {
	case p.hasHeader || p.found > 0 || p.open:
		return p.Errorf("a header may come only once, before the clauses")
	case !p.Accept("p", p.kind):
		return p.noHeader()
	}
	p.hasHeader = true
	if p.f.Vars, err = p.Int("the number of variables", 0, sat.MaxVars); err != nil {
		return err
	}
	if p.promised, err = p.Int("the number of clauses", 0, math.MaxInt32); err != nil {
		return err
	}
	if p.kind == "wcnf" && p.More() {
		if p.top, err = p.Int("the weight of a hard clause", 1, text.Huge); err != nil {
			return err
		}
	}
	if p.kind == "cnf" && p.More() {
		if p.shown, err = p.Int("the number of variables to count on", 0, p.f.Vars); err != nil {
			return err
		}
	}
	if p.More() {
		return p.Errorf("unexpected %s after the header", text.Quote(p.Word()))
	}
	return nil
}

// trailer reads the `%` and `0` that end the files of SATLIB.
func (p *parser) trailer() error {
	for p.Rest = p.Rest[1:]; p.More() || p.Next(); {
		if p.Skip("c") {
			if err := p.comment(); err != nil {
				return err
			}
			p.Rest = nil
		} else if !p.Accept("0") {
			return p.Errorf("unexpected %s after the closing %%", text.Quote(p.Word()))
		}
	}
	return nil
}

func (p *parser) clauses() (err error) {
	for err == nil && p.More() {
		switch {
		case p.Rest[0] == 'c' && p.Accept("c"):
			return p.comment()
		case p.kind == "wcnf" && !p.open:
			err = p.readWeight()
		default:
			err = p.literal()
		}
	}
	return err
}

func (p *parser) literal() error {
	word := p.Word()
	n, ok := text.Atoi(word)
	switch v := max(n, -n); {
	case !ok:
		return p.Errorf("expected a literal, found %s", text.Quote(word))
	case v == 0:
		return p.endClause()
	case v <= p.f.Vars:
	case p.hasHeader:
		return p.Errorf("literal %.30s is not one of the header's %d variables", word, p.f.Vars)
	case v > sat.MaxVars:
		return p.Errorf("literal %.30s is past the limit of %d variables", word, sat.MaxVars)
	default:
		p.f.Vars = v
	}
	p.clause, p.open = append(p.clause, sat.Lit(n)), true
	return nil
}

func (p *parser) endClause() error {
	p.found++
	if p.hasHeader && p.found > p.promised {
		return p.Errorf("there are more clauses than the header's %d", p.promised)
	}
	if p.isSoft {
		p.keepSoft(p.clause)
	} else {
		p.f.Add(p.clause...)
	}
	p.clause, p.open = p.clause[:0], false
	return nil
}

func (p *parser) finish() error {
	switch {
	case p.Err() != nil:
		return p.Err()
	case !p.hasHeader && p.found == 0:
		return p.Errorf("there is no formula: the header `p %s VARIABLES CLAUSES` is missing", p.kind)
	case p.open:
		return p.Errorf("the last clause has no closing 0; is the file cut short?")
	case p.found < p.promised:
		return p.Errorf("the header promises %d clauses, but there are %d; is the file cut short?", p.promised, p.found)
	case p.hasFalseTop():
		return p.Errorf("the header's top weight of %d makes every clause hard, yet some weigh %d; raise it, or remove it to make all soft", p.top, p.heaviest)
	}
	if err := cmp.Or(p.show.Apply(&p.f), p.literalWeights.apply(&p.f)); err != nil {
		return err
	}
	if p.shown > 0 && p.shown != len(p.f.Shown()) {
		return p.Errorf("the header promises %d variables to count on, but `c p show` lines name %d", p.shown, len(p.f.Show))
	}
	return nil
}
