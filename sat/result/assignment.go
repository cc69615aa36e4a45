package result

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/text"
)

// An assignment is one model, as far as it has been read.
type assignment struct {
	vars   int
	values []int8 // of variable v at v-1: 1, -1, or 0 if it was not given
	inBits bool   // the model is MaxSAT's string of 0s and 1s
	inOPB  bool   // the model names its variables x1, x2, …
	closed bool   // a final 0 says that nothing was lost
	fault  error
}

func (a *assignment) reset() { *a = assignment{vars: a.vars, values: a.values[:0]} }

func (a *assignment) isEmpty() bool { return len(a.values) == 0 && a.fault == nil }

// read takes in one word of a model, and reports whether it is one.
func (a *assignment) read(word []byte) bool {
	if a.isBits(word) {
		a.inBits = true
		for _, bit := range word {
			a.set(len(a.values)+1, bit == '1')
		}
		return true
	}
	name, negated := bytes.CutPrefix(word, []byte("-"))
	name, hasX := bytes.CutPrefix(name, []byte("x"))
	v, ok := text.Atoi(name)
	switch {
	case !ok || name[0] == '-' || a.inBits:
		return false
	case v == 0:
		a.closed = true
		return string(word) == "0"
	case !a.isEmpty() && hasX != a.inOPB:
		return false
	}
	a.inOPB = hasX
	a.set(v, !negated)
	return true
}

// isBits tells a string of 0s and 1s from a literal such as 101. Read as a
// number, a string with a digit for each variable is never one of them.
func (a *assignment) isBits(word []byte) bool {
	if !a.inBits && (len(word) < 2 || !a.isEmpty()) || len(bytes.Trim(word, "01")) > 0 {
		return false
	}
	n, _ := text.Atoi(word)
	return a.inBits || word[0] == '0' || n > a.vars
}

func (a *assignment) set(v int, isTrue bool) {
	value := int8(-1)
	if isTrue {
		value = 1
	}
	switch {
	case a.fault != nil:
	case v > a.vars:
		a.fault = fmt.Errorf("%w: it has a variable %d, and the formula has only %d", ErrWrongModel, v, a.vars)
	case v > len(a.values):
		a.values = append(a.values, make([]int8, v-len(a.values))...)
		a.values[v-1] = value
	case a.values[v-1] == -value:
		a.fault = fmt.Errorf("%w: variable %d is both true and false", ErrWrongModel, v)
	default:
		a.values[v-1] = value
	}
}

func (a *assignment) lacks(l sat.Lit) bool {
	return l.Var() > len(a.values) || a.values[l.Var()-1] == 0
}

// missing returns a variable that a constraint of f uses and that the model should
// have given, or 0. Solvers leave out variables that do not matter, but without a
// final 0 that looks the same as output that was cut short.
func (a *assignment) missing(f *sat.Formula) int {
	if a.closed {
		return 0
	}
	for clause := range f.Clauses() {
		if i := slices.IndexFunc(clause, a.lacks); i >= 0 {
			return clause[i].Var()
		}
	}
	for _, c := range f.Linears {
		for _, t := range c.Terms {
			if a.lacks(t.Lit) {
				return t.Lit.Var()
			}
		}
	}
	return 0
}

// complete returns the model. A variable that was left out is false, unless true
// costs less: Sat4j omits those that only the objective uses.
func (a *assignment) complete(objectives []sat.Sum) sat.Model {
	m := make(sat.Model, a.vars)
	for i, value := range a.values {
		m[i] = value > 0
	}
	for _, objective := range slices.Backward(objectives) {
		for _, t := range objective.Normal().Terms {
			if a.lacks(t.Lit) {
				m.Set(t.Lit.Not())
			}
		}
	}
	return m
}
