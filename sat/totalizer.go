package sat

// A totalizer counts literals in unary, and only as far as it has been asked
// (Martins, Joshi, Manquinho and Lynce 2014).
type totalizer struct {
	size        int
	left, right *totalizer
	outputs     []Lit // by k, a literal that is true if at least k are
}

func newTotalizer(lits []Lit) *totalizer {
	if len(lits) == 1 {
		return &totalizer{size: 1, outputs: []Lit{True, lits[0]}}
	}
	half := len(lits) / 2
	return &totalizer{len(lits), newTotalizer(lits[:half]), newTotalizer(lits[half:]), []Lit{True}}
}

// atLeast returns the output for k, which is at most the size, and adds to f
// whatever that takes.
func (t *totalizer) atLeast(f *Formula, k int) Lit {
	for sum := len(t.outputs); sum <= k; sum++ {
		output := f.NewVar()
		for i := max(0, sum-t.right.size); i <= min(sum, t.left.size); i++ {
			f.Add(-t.left.atLeast(f, i), -t.right.atLeast(f, sum-i), output)
		}
		t.outputs = append(t.outputs, output)
	}
	return t.outputs[k]
}
