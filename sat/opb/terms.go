package opb

import (
	"bytes"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/text"
)

// sum reads terms for as long as they come. The result lasts until the next call.
func (p *parser) sum() (sat.Sum, error) {
	p.terms = p.terms[:0]
	for total := 0; ; {
		weight, ok := p.number()
		if !ok {
			return sat.Sum{Terms: p.terms}, nil
		}
		total += max(weight, -weight)
		if total > sat.MaxWeight {
			return sat.Sum{}, p.Errorf("the weights add up to more than 2^60")
		}
		l, err := p.product()
		if err != nil {
			return sat.Sum{}, err
		}
		p.terms = append(p.terms, sat.Term{Weight: weight, Lit: l})
	}
}

// product reads the literals of a term, of which there is mostly one.
func (p *parser) product() (sat.Lit, error) {
	l, err := p.literal()
	var factors []sat.Lit
	for err == nil && p.factorFollows() {
		factors = append(factors, l)
		l, err = p.literal()
	}
	if err != nil || factors == nil {
		return l, err
	}
	return p.products.of(append(factors, l)), nil
}

// factorFollows looks only at this line, since one that starts with a variable has more likely lost its weight.
func (p *parser) factorFollows() bool {
	isTimes := len(p.Rest) > 0 && p.Rest[0] == '*'
	return isTimes || p.More() && (p.Rest[0]|0x20 == 'x' || p.Rest[0] == '~')
}

func (p *parser) literal() (sat.Lit, error) {
	if len(p.Rest) > 0 && p.Rest[0] == '*' { // +3*x1, as the first competition had it
		p.Rest = p.Rest[1:]
	}
	sign := sat.Lit(1)
	if p.take("~") {
		sign = -1
	}
	if !p.take("x") {
		return 0, p.expected("a variable such as x1")
	}
	digits := p.Rest[:countDigits(p.Rest)]
	p.Rest = p.Rest[len(digits):]
	v, _ := text.Atoi(digits)
	switch {
	case v < 1 || v > sat.MaxVars:
		return 0, p.Errorf("variables run from x1 to x%d, and x%.30s is not one", sat.MaxVars, digits)
	case v > p.f.Vars && p.hasHeader:
		return 0, p.Errorf("x%d is not one of the header's %d variables", v, p.f.Vars)
	}
	if ahead := *p.Scanner; ahead.Skip("*") && (ahead.Skip("~") || ahead.Skip("x") && countDigits(ahead.Rest) > 0) {
		p.More() // x1 * x2 is a product, and no comment
	}
	p.f.Vars = max(p.f.Vars, v)
	return sign * sat.Lit(v), nil
}

// number reads an integer if one comes next. Its sign may stand apart.
func (p *parser) number() (n int, ok bool) {
	if !p.more() {
		return 0, false
	}
	sign, rest := 1, p.Rest
	if rest[0] == '-' {
		sign = -1
	}
	if rest[0] == '-' || rest[0] == '+' {
		rest = bytes.TrimLeft(rest[1:], " \t")
	}
	end := countDigits(rest)
	if n, ok = text.Atoi(rest[:end]); ok {
		p.Rest = rest[end:]
	}
	return sign * n, ok
}

func countDigits(b []byte) (n int) {
	for n < len(b) && '0' <= b[n] && b[n] <= '9' {
		n++
	}
	return n
}
