package sat

// An incidence says which variables are in which constraints.
type incidence struct {
	variables   [][]int32 // by constraint
	constraints [][]int32 // by variable
}

func newIncidence(f *Formula) *incidence {
	g := &incidence{constraints: make([][]int32, f.Vars+1)}
	add := func(lits []Lit) {
		members := make([]int32, len(lits))
		for i, l := range lits {
			members[i] = int32(l.Var())
			g.constraints[l.Var()] = append(g.constraints[l.Var()], int32(len(g.variables)))
		}
		g.variables = append(g.variables, members)
	}
	for clause := range f.Clauses() {
		add(clause)
	}
	for _, c := range f.Linears {
		add(cheapSides(c.Terms))
	}
	return g
}
