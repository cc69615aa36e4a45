package formula

import (
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// variables names the list that holds the whole model.
const variables = "x"

func modelCNF(b *encode.Builder, f *sat.Formula) { model(inCNF, b, f) }
func modelOPB(b *encode.Builder, f *sat.Formula) { model(inOPB(f), b, f) }

// model relies on the builder numbering its first variables as f does.
func model(spell notation, b *encode.Builder, f *sat.Formula) {
	if all := b.Bools(f.Vars); f.Show == nil {
		b.AnswerBools(variables, all...)
	} else {
		b.AnswerBools("shown", f.Show...)
		b.Witness(variables, all[:ownVars(f)]...)
	}
	own := ownClauses(f)
	for clause := range f.Clauses() {
		own--
		if own < 0 {
			b.Clause(clause...)
		} else {
			b.Clue(spell(clause), func() { b.Clause(clause...) })
		}
	}
	for _, c := range f.Linears {
		b.Clue(spellLinear(f, c), func() { b.Between(sat.Sum{Terms: c.Terms}, c.Min, c.Max) })
	}
	for _, objective := range f.Objectives {
		b.Minimize(objective)
	}
}

func read(_ *sat.Formula, values decode.Values) sat.Model { return values.Bools(variables) }

// size counts the variables too, since each takes memory even if no clause has it.
func size(f *sat.Formula) int {
	n := f.NumLiterals() + 4*f.Vars
	for _, c := range f.Linears {
		n += len(c.Terms)
	}
	return n
}

// pivots are the first shown variables that are constrained but not simply given.
// Free ones only make up a shortage, for as pivots they would have to be listed.
func pivots(f *sat.Formula) (chosen []cluesat.Pivot[sat.Model]) {
	const fewest, most = 8, 32
	used, given := make([]bool, f.Vars+1), make([]bool, f.Vars+1)
	for clause := range f.Clauses() {
		for _, l := range clause {
			used[l.Var()], given[l.Var()] = true, given[l.Var()] || len(clause) == 1
		}
	}
	for _, c := range f.Linears {
		for _, t := range c.Terms {
			used[t.Lit.Var()] = true
		}
	}
	shown := slices.DeleteFunc(slices.Clone(f.Shown()), sat.Lit.IsConst)
	choose := func(wantUsed bool, limit int) {
		for _, l := range shown {
			if v := l.Var(); used[v] == wantUsed && !given[v] && len(chosen) < limit {
				of := func(m sat.Model) int { return sat.Tally(sat.Lit(v)).Value(m) }
				chosen = append(chosen, cluesat.Pivot[sat.Model]{Name: variables, Index: v - 1, Of: of})
			}
		}
	}
	choose(true, most)
	choose(false, fewest)
	return chosen
}
