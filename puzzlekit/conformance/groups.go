package conformance

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
)

// listWith solves the formula with only some of its groups kept. It reports as
// stray a model that is no answer of the whole puzzle.
func (c *testCase) listWith(keep func(encode.Group) bool, limit int) (found []string, stray bool) {
	found, err := c.tryList(cluesat.Options{Engine: cluesat.Gophersat, Limit: limit, Keep: keep})
	if errors.Is(err, cluesat.ErrInvalid) {
		return nil, true
	}
	c.must("solving with some groups", err)
	return found, false
}

func (c *testCase) solvableWith(keep func(encode.Group) bool) bool {
	found, stray := c.listWith(keep, 1)
	return stray || len(found) > 0
}

func (c *testCase) checkExplanation() {
	e, err := c.Explain(c.Context(), cluesat.Options{})
	c.must("explaining", err)
	if len(e.Answers) != min(len(c.want), 2) || (len(e.Extra) > 0) != (len(c.want) > 1) {
		c.failf("explain gives %d answers and %d extra clues where there are %d answers", len(e.Answers), len(e.Extra), len(c.want))
	}
	if len(c.want) > 0 {
		return
	}
	// Redundant groups are left out, in case one leans on a clue that is gone.
	only := func(clues []encode.Group, redundant bool) func(encode.Group) bool {
		return func(g encode.Group) bool {
			return g.Kind == encode.Rule || g.Kind == encode.Redundant && redundant || slices.Contains(clues, g)
		}
	}
	if c.solvableWith(only(e.Clash, len(e.Clash) == 0)) {
		c.failf("the clues %v do not clash", e.Clash)
	}
	for i, clue := range e.Clash {
		if !c.solvableWith(only(slices.Delete(slices.Clone(e.Clash), i, i+1), true)) {
			c.failf("the clues %v clash without %v", e.Clash, clue)
		}
	}
}

// checkTeeth shows that the samples can tell: leaving out any one rule, or a
// clue, must change the answers to some sample.
func checkTeeth(t *testing.T, kind cluesat.Kind, seed uint64) {
	const atLeast, atMost = 10, 3000
	caught := make(map[encode.Group]bool)
	for i := uint64(0); i < atLeast || i < atMost && slices.Contains(slices.Collect(maps.Values(caught)), false); i++ {
		c := newCase(t, kind, seed+i)
		for _, group := range c.groups() {
			family := encode.Group{Kind: group.Kind}
			if group.Kind == encode.Rule {
				family.Name = group.Name
			}
			if group.Kind != encode.Redundant && !caught[family] {
				caught[family] = c.misses(group)
			}
		}
	}
	for family, ok := range caught {
		if !ok {
			t.Errorf("no sample shows the loss of the group %+v: mark it as redundant, or vary the samples more", family)
		}
	}
}

func (c *testCase) groups() (all []encode.Group) {
	c.solvableWith(func(g encode.Group) bool {
		all = append(all, g)
		return true
	})
	return all
}

func (c *testCase) misses(lost encode.Group) bool {
	// A redundant group follows from the rules, but may also stand in for one.
	keep := func(g encode.Group) bool { return g != lost && g.Kind != encode.Redundant }
	got, stray := c.listWith(keep, len(c.want)+1)
	return stray || !slices.Equal(got, c.want)
}
