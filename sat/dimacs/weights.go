package dimacs

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/text"
)

// literalWeights gathers the weights of a model counting problem. They may come
// before the header, so they are checked at the end.
type literalWeights struct {
	given sat.Weights
	lines map[sat.Lit]int
}

// read takes in the rest of a comment if that gives weights: `p weight LITERAL
// WEIGHT 0` as in the counting competition, or miniC2D's `weights` for all literals.
func (w *literalWeights) read(s *text.Scanner) error {
	if s.Accept("p", "weight") {
		l, err := s.Int("a literal", -sat.MaxVars, sat.MaxVars)
		if err == nil {
			err = w.set(s, sat.Lit(l))
		}
		s.Accept("0")
		if err == nil && s.More() {
			err = s.Errorf("unexpected %s after the weight", text.Quote(s.Word()))
		}
		return err
	}
	if ahead := *s; !ahead.Accept("weights") || parseWeight(ahead.Word()) == nil {
		return nil
	}
	s.Word()
	for v := sat.Lit(1); s.More(); v++ {
		if err := cmp.Or(w.set(s, v), w.set(s, -v)); err != nil {
			return err
		}
	}
	return nil
}

func (w *literalWeights) set(s *text.Scanner, l sat.Lit) error {
	word := s.Word()
	weight := parseWeight(word)
	switch {
	case weight == nil || l == 0:
		return s.Errorf("expected a literal's weight, such as 0.25, 1e-3 or 1/3, found %s", text.Quote(word))
	case w.given[l] != nil && w.given[l].Cmp(weight) != 0:
		return s.Errorf("literal %d has another weight on line %d", l, w.lines[l])
	case w.given == nil:
		w.given, w.lines = make(sat.Weights), make(map[sat.Lit]int)
	}
	w.given[l], w.lines[l] = weight, s.Line
	return nil
}

// parseWeight returns nil for anything but a decimal or a fraction of modest size.
func parseWeight(word []byte) *big.Rat {
	const longest, longestExponent = 1000, len("e-999")
	exponent := bytes.IndexAny(word, "eE")
	if len(word) > longest || len(bytes.Trim(word, "0123456789.+-/eE")) > 0 || exponent >= 0 && len(word)-exponent > longestExponent {
		return nil
	}
	weight, _ := new(big.Rat).SetString(string(word))
	return weight
}

// apply sets f.Weights. A literal whose negation alone has a weight gets what is left of 1.
func (w *literalWeights) apply(f *sat.Formula) error {
	one := big.NewRat(1, 1)
	for _, l := range slices.Sorted(maps.Keys(w.given)) {
		weight, cause := w.given[l], ""
		switch {
		case l.Var() > f.Vars:
			cause = fmt.Sprintf("literal %d has a weight, but the formula has only %d variables", l, f.Vars)
		case w.given[l.Not()] != nil:
		case weight.Sign() < 0 || weight.Cmp(one) > 0:
			cause = fmt.Sprintf("the weight of %d is no probability, so %d needs one too", l, l.Not())
		default:
			w.given[l.Not()] = new(big.Rat).Sub(one, weight)
		}
		if cause != "" {
			return &sat.SyntaxError{Line: w.lines[l], Cause: cause}
		}
	}
	f.Weights = w.given
	return nil
}

func printWeights(p *text.Printer, weights sat.Weights) {
	for _, l := range slices.Sorted(maps.Keys(weights)) {
		p.End(fmt.Sprintf("c p weight %d %s 0", l, sat.FormatRat(weights[l])))
	}
}
