package formula

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/dimacs"
	"github.com/cluesat/cluesat/sat/opb"
	"github.com/cluesat/cluesat/sat/result"
)

// The writers' errors are dropped in this file: a strings.Builder has none, and
// the formula has been validated.

func spellCNF(f *sat.Formula) string {
	var text strings.Builder
	_ = dimacs.Write(&text, f, nil)
	return text.String()
}

func spellOPB(f *sat.Formula) string {
	var text strings.Builder
	constraints := f.Clone()
	constraints.Objectives = nil
	if f.Vars == 0 && slices.ContainsFunc(f.Objectives, hasBase) {
		constraints.Add(constraints.NewVar())
	}
	_ = opb.Write(&text, constraints, nil)
	header, rest, _ := strings.Cut(text.String(), "\n")
	for _, objective := range f.Objectives {
		if f.Maximize {
			header += "\nmax: " + spellSum(f, objective.Times(-1)) + ";"
		} else {
			header += "\nmin: " + spellSum(f, objective) + ";"
		}
	}
	return header + "\n" + rest
}

func hasBase(sum sat.Sum) bool { return sum.Base != 0 }

// spellSum keeps the constant that strict OPB loses, as its weight on x1 and on ~x1.
func spellSum(f *sat.Formula, sum sat.Sum) string {
	sum.Terms = slices.SortedFunc(slices.Values(sum.Terms), func(a, b sat.Term) int { return a.Lit.Var() - b.Lit.Var() })
	for i, t := range sum.Terms {
		if t.Lit < 0 && t.Lit.Var() > ownVars(f) { // a product has no negation
			sum.Base, sum.Terms[i] = sum.Base+t.Weight, sat.Term{Weight: -t.Weight, Lit: t.Lit.Not()}
		}
	}
	if hasBase(sum) {
		sum = sum.Plus(sat.Tally(1, -1).Times(sum.Base))
	}
	var text strings.Builder
	for _, t := range sum.Terms {
		fmt.Fprintf(&text, "%+d ", t.Weight)
		factors := []sat.Lit{t.Lit}
		if t.Lit > 0 && f.Products != nil {
			factors = f.Factors(t.Lit.Var())
		}
		for _, l := range factors {
			if l < 0 {
				text.WriteByte('~')
			}
			fmt.Fprintf(&text, "x%d ", l.Var())
		}
	}
	return text.String()
}

// A notation spells a clause, as explain and check quote it.
type notation func([]sat.Lit) string

func inCNF(clause []sat.Lit) string {
	text := make([]byte, 0, 64)
	for _, l := range clause {
		text = append(strconv.AppendInt(text, int64(l), 10), ' ')
	}
	return string(append(text, '0'))
}

func inOPB(f *sat.Formula) notation {
	return func(clause []sat.Lit) string { return spellSum(f, sat.Tally(clause...)) + ">= 1 ;" }
}

func spellLinear(f *sat.Formula, c sat.Linear) string {
	sum := spellSum(f, sat.Sum{Terms: c.Terms})
	switch {
	case c.Min == c.Max:
		return fmt.Sprintf("%s= %d ;", sum, c.Min)
	case c.Min == 0:
		return fmt.Sprintf("%s<= %d ;", sum, c.Max)
	case c.Max == c.Total():
		return fmt.Sprintf("%s>= %d ;", sum, c.Min)
	default:
		return fmt.Sprintf("%[1]s>= %[2]d ; %[1]s<= %[3]d ;", sum, c.Min, c.Max)
	}
}

func formatCNF(_ *sat.Formula, m sat.Model) string {
	return verdict(result.Result.Write, m, false)
}

// verdict returns the s and v lines of a model.
func verdict(write func(result.Result, io.Writer) error, m sat.Model, optimal bool) string {
	var text strings.Builder
	_ = write(result.Result{Status: sat.Satisfiable, Optimal: optimal, Model: m}, &text)
	return strings.TrimSuffix(text.String(), "\n")
}

func announceOPB(f *sat.Formula, m sat.Model) string { return fmt.Sprint("o ", stated(f, m)[0]) }

func formatOPB(f *sat.Formula, m sat.Model) string { return answerOPB(f, m, len(f.Objectives) > 0) }

func unprovedOPB(f *sat.Formula, m sat.Model) string { return answerOPB(f, m, false) }

func answerOPB(f *sat.Formula, m sat.Model, optimal bool) string {
	text := verdict(result.Result.WriteOPB, m, optimal)
	if len(f.Objectives) > 0 {
		return announceOPB(f, m) + "\n" + text
	}
	return text
}

func factCNF(_ *sat.Formula, name string, index, value int) string {
	return fact(inCNF, name, index, value)
}

func factOPB(f *sat.Formula, name string, index, value int) string {
	return fact(inOPB(f), name, index, value)
}

func fact(spell notation, name string, index, value int) string {
	if name != variables {
		return ""
	}
	return spell([]sat.Lit{sat.Lit((index + 1) * (2*value - 1))})
}
