package play

import (
	"maps"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// borders returns, for each guarded clue, the variables at which it meets the rest of
// the formula, or nil if those are too many to be of use.
//
// A clue owns its guard and the hidden variables that were made before the next one.
// Its border is the others in the constraints on those. So where two models agree
// on a border, one can take over the other's values for all that the clue owns.
func borders(f *sat.Formula, guards []sat.Lit) [][]sat.Lit {
	const widest = 300
	owners := ownersOf(f, guards)
	sets := make([]map[sat.Lit]bool, len(guards))
	var clues []int
	for scope := range f.Scopes() {
		clues = clues[:0]
		for _, l := range scope {
			if !l.IsConst() && owners[l.Var()] != nobody {
				clues = append(clues, owners[l.Var()])
			}
		}
		slices.Sort(clues)
		for _, clue := range slices.Compact(clues) {
			if sets[clue] == nil {
				sets[clue] = make(map[sat.Lit]bool)
			}
			for i := 0; i < len(scope) && len(sets[clue]) <= widest; i++ {
				if l := scope[i]; !l.IsConst() && owners[l.Var()] != clue {
					sets[clue][sat.Lit(l.Var())] = true
				}
			}
		}
	}
	all := make([][]sat.Lit, len(guards))
	for clue, set := range sets {
		if len(set) <= widest {
			all[clue] = slices.AppendSeq([]sat.Lit{}, maps.Keys(set))
			slices.Sort(all[clue])
		}
	}
	return all
}

const nobody = -1

// ownersOf returns the index of each variable's clue among the guards, which are in order.
func ownersOf(f *sat.Formula, guards []sat.Lit) []int {
	owners, clue := make([]int, f.Vars+1), nobody
	for v := range owners {
		if clue+1 < len(guards) && v == guards[clue+1].Var() {
			clue++
		}
		owners[v] = clue
	}
	for _, v := range f.Shown() {
		owners[v] = nobody
	}
	return owners
}
