package sat

import (
	"context"
	"slices"
)

// A Renaming says what became of each variable when a formula was folded: a
// variable of the folded formula, True or False. Variable v is at index v-1.
type Renaming []Lit

// Lit returns the new name of l.
func (r Renaming) Lit(l Lit) Lit {
	switch {
	case l.IsConst():
		return l
	case l < 0:
		return -r[-l-1]
	default:
		return r[l-1]
	}
}

// Lits returns the new name of each literal.
func (r Renaming) Lits(lits []Lit) []Lit {
	renamed := slices.Clone(lits)
	for i, l := range lits {
		renamed[i] = r.Lit(l)
	}
	return renamed
}

// Unfold turns a model of the folded formula into one of the original.
func (r Renaming) Unfold(folded Model) Model {
	m := make(Model, len(r))
	for i, l := range r {
		m[i] = l == True || l != False && folded[l-1]
	}
	return m
}

func (r Renaming) sum(s Sum) Sum {
	renamed := Sum{Base: s.Base}
	for i, t := range s.Terms {
		switch l := r.Lit(t.Lit); l {
		case True:
			renamed.Base += t.Weight
		case False:
		default:
			renamed.Terms = append(slices.Grow(renamed.Terms, len(s.Terms)-i), Term{t.Weight, l})
		}
	}
	return renamed
}

func (r Renaming) sums(sums []Sum) []Sum {
	renamed := slices.Clone(sums)
	for i, s := range sums {
		renamed[i] = r.sum(s)
	}
	return renamed
}

// Fold assumes the given literals, takes out of f every variable that unit
// propagation then fixes, and renumbers the rest. It drops f.Lazy, whose
// functions know the old numbers. If propagation alone refutes f, Fold leaves
// it as it was and returns nil. The formula must be valid.
func (f *Formula) Fold(ctx context.Context, assumed ...Lit) (Renaming, error) {
	values, err := propagate(ctx, f, assumed)
	if values == nil {
		return nil, err
	}
	r := make(Renaming, f.Vars)
	f.Vars, f.Lazy = 0, nil
	for i, value := range values[1:] {
		if value == 0 {
			r[i] = f.NewVar()
		} else {
			r[i] = Bool(value > 0)
		}
	}
	if f.Vars < len(r) {
		f.rename(r)
	}
	return r, nil
}

func (f *Formula) rename(r Renaming) {
	f.renameClauses(r)
	f.renameLinears(r)
	f.renameNotes(r)
}

// renameClauses works in place, which is safe since clauses only shrink.
func (f *Formula) renameClauses(r Renaming) {
	old := Formula{lits: f.lits, ends: f.ends}
	f.lits, f.ends = f.lits[:0], f.ends[:0]
	for clause := range old.Clauses() {
		for i, l := range clause {
			clause[i] = r.Lit(l)
		}
		f.Add(clause...)
	}
}

func (f *Formula) renameLinears(r Renaming) {
	old := f.Linears
	f.Linears = old[:0]
	for _, c := range old {
		f.addWithin(r.sum(Sum{Terms: c.Terms}), c.Min, c.Max)
	}
}

// renameNotes renames the parts of f that are not constraints.
func (f *Formula) renameNotes(r Renaming) {
	f.Show = slices.DeleteFunc(r.Lits(f.Show), Lit.IsConst)
	f.Hints = slices.DeleteFunc(r.Lits(f.Hints), Lit.IsConst)
	f.Cases = slices.Clone(f.Cases)
	for i, lits := range f.Cases {
		f.Cases[i] = r.Lits(lits)
	}
	f.Objectives = r.sums(f.Objectives)
	f.Outputs = slices.Clone(f.Outputs)
	for i, output := range f.Outputs {
		f.Outputs[i].Values = r.sums(output.Values)
	}
}
