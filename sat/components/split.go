package components

import (
	"encoding/binary"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A component is some open variables, and the open clauses that tie them together.
type component struct {
	vars     []int32
	key      string // names the variables and the clauses
	decision sat.Lit
}

func (part component) bytes() int {
	const frame = 400
	return len(part.key) + 4*len(part.vars) + frame
}

// split sorts the open ones among vars into components, and those in no open clause.
func (c *counter) split(vars []int32) (parts []component, free []int32) {
	c.splits++
	for _, v := range vars {
		c.score[v] = 0
	}
	for _, v := range vars {
		if c.seen[v] == c.splits || !c.isOpen(sat.Lit(v)) {
			continue
		}
		if reached, clauses := c.reach(v); c.score[v] == 0 {
			free = append(free, v)
		} else {
			parts = append(parts, c.describe(reached, clauses))
		}
	}
	return parts, free
}

// reach returns the variables that open clauses join to the first, and those of
// the clauses that have lost a literal. The others follow from the variables.
func (c *counter) reach(first int32) (vars, shortened []int32) {
	vars, c.seen[first] = []int32{first}, c.splits
	for next := 0; next < len(vars); next++ {
		for _, l := range [2]sat.Lit{sat.Lit(vars[next]), sat.Lit(-vars[next])} {
			c.steps += len(c.occurs[index(l)])
			for _, id := range c.occurs[index(l)] {
				if c.seenClause[id] == c.splits {
					continue
				}
				c.seenClause[id] = c.splits
				open, _ := c.openLiterals(id)
				if open == 0 {
					continue
				}
				if open < len(c.clauses[id]) {
					shortened = append(shortened, id)
				}
				vars = c.join(vars, id, open)
			}
		}
	}
	return vars, shortened
}

// join adds the open variables of a clause. A short clause scores more, since it propagates sooner.
func (c *counter) join(vars []int32, id int32, open int) []int32 {
	for _, l := range c.clauses[id] {
		if v := l.Var(); c.isOpen(l) {
			c.score[v] += int32(max(7-2*open, 1))
			if c.seen[v] != c.splits {
				vars, c.seen[v] = append(vars, int32(v)), c.splits
			}
		}
	}
	return vars
}

// describe picks the busiest variable for the decision, a shown one if there is any.
func (c *counter) describe(vars, clauses []int32) component {
	slices.Sort(vars)
	slices.Sort(clauses)
	best := vars[len(vars)/2] // among equals, the middle is likeliest to cut a chain in two
	for _, v := range vars {
		if c.shown[v] && !c.shown[best] || c.shown[v] == c.shown[best] && c.score[v] > c.score[best] {
			best = v
		}
	}
	key := binary.AppendUvarint(make([]byte, 0, 4+len(vars)+len(clauses)), uint64(len(vars)))
	for _, list := range [2][]int32{vars, clauses} {
		previous := int32(0)
		for _, n := range list {
			key, previous = binary.AppendUvarint(key, uint64(n-previous)), n
		}
	}
	return component{vars, string(key), sat.Lit(best)}
}
