package result

import (
	"bytes"
	"io"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/text"
)

// Read reads a solver's answer to f, and checks its model: the last, if there
// are several. Lines of other kinds are passed over. A solver that gave up is
// not an error, but a Result whose Status is Unknown.
//
// Output that cannot be read is a [sat.SyntaxError] or [ErrNoVerdict], and a
// model that breaks f is [ErrWrongModel].
func Read(r io.Reader, f *sat.Formula) (Result, error) {
	if err := f.Validate(); err != nil {
		return Result{}, err
	}
	p := parser{Scanner: text.NewScanner(r), model: assignment{vars: f.Vars}}
	for p.Next() {
		if err := p.line(); err != nil {
			return Result{}, err
		}
	}
	if err := p.finish(f); err != nil {
		return Result{}, err
	}
	return p.result, nil
}

type parser struct {
	*text.Scanner
	result     Result
	hasVerdict bool
	isMiniSat  bool // the model follows with no `v`
	model      assignment
	modelEnded bool // the next values start a new one
}

func (p *parser) line() error {
	line := bytes.TrimSpace(p.Rest)
	switch {
	case p.Accept("s"):
		return p.verdict()
	case p.Accept("v"):
		return p.values()
	case p.Accept("o"):
		p.modelEnded = true
	case string(line) == "c UNKNOWN": // CaDiCaL at a limit
		p.hasVerdict = true
	case string(line) == "SAT" || string(line) == "UNSAT" || string(line) == "INDET":
		p.isMiniSat = true
		return p.verdict()
	case p.isMiniSat && !p.Accept("c"):
		return p.values()
	}
	return nil
}

func (p *parser) verdict() error {
	var claim Result
	rest := string(bytes.TrimSpace(p.Rest))
	switch {
	case p.Accept("SATISFIABLE"), rest == "SAT":
		claim.Status = sat.Satisfiable
	case p.Accept("OPTIMUM", "FOUND"):
		claim = Result{Status: sat.Satisfiable, Optimal: true}
	case p.Accept("UNSATISFIABLE"), rest == "UNSAT":
		claim.Status = sat.Unsatisfiable
	case p.Accept("UNKNOWN"), p.Accept("INDETERMINATE"), p.Accept("INDET"), p.Accept("TIMEOUT"),
		p.Accept("TIMELIMIT"), p.Accept("MEMOUT"), p.Accept("MEMLIMIT"):
	case p.Accept("SOLUTIONS", "0"): // PicoSAT ends a list with its length
		claim.Status = sat.Unsatisfiable
	case p.Accept("SOLUTIONS"):
		claim.Status = sat.Satisfiable
	default:
		return p.Errorf("%s is not a verdict", text.Quote(bytes.TrimSpace(p.Rest)))
	}
	if p.result.Status == sat.Satisfiable && p.model.closed && claim.Status != sat.Satisfiable {
		return nil // a list of models ends so, when there are no more
	}
	if p.hasVerdict && claim.Status != p.result.Status {
		return p.Errorf("the verdict %v contradicts the earlier %v", claim.Status, p.result.Status)
	}
	p.result, p.hasVerdict = claim, true
	return nil
}

func (p *parser) values() error {
	for p.More() {
		if p.modelEnded || p.model.closed {
			p.model.reset()
			p.modelEnded = false
		}
		if word := p.Word(); !p.model.read(word) {
			return p.Errorf("expected a literal, found %s", text.Quote(word))
		}
	}
	return nil
}

func (p *parser) finish(f *sat.Formula) error {
	switch {
	case p.Err() != nil:
		return p.Err()
	case !p.hasVerdict:
		return ErrNoVerdict
	case p.result.Status == sat.Unsatisfiable && !p.model.isEmpty():
		return p.Errorf("the verdict is UNSATISFIABLE, yet there is a model")
	case p.result.Status != sat.Satisfiable:
		return nil
	case p.model.fault != nil:
		return p.model.fault
	}
	if v := p.model.missing(f); v != 0 {
		if p.model.isEmpty() {
			return p.Errorf("the verdict comes with no model; the solver must print its `v` lines")
		}
		return p.Errorf("the model has no value for variable %d; is the output cut short?", v)
	}
	p.result.Model = p.model.complete(f.Objectives)
	if !f.SatisfiedBy(p.result.Model) {
		return ErrWrongModel
	}
	return nil
}
