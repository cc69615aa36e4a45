package encode

import "github.com/cluesat/cluesat/sat"

// Leading returns how many of lits are true before the first that is false. It
// takes a variable and three clauses for each.
func (b *Builder) Leading(lits ...sat.Lit) Int {
	steps := []sat.Lit{sat.True}
	for _, l := range lits {
		l = b.And(steps[len(steps)-1], l)
		if l == sat.False {
			break
		}
		steps = append(steps, l)
	}
	if len(steps) == 1 {
		return Const(0)
	}
	return Int{0, len(steps) - 1, &order{b: b, steps: append(steps, sat.False)}}
}
