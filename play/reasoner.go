package play

import (
	"cmp"
	"context"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// A reasoner decides spots as a person might, by the weakest means that will do:
// unit propagation with one clue, then with all, then with the choices ruled out
// that lead to a contradiction (failed literals), the nearest first.
type reasoner struct {
	*formula
	ctx   context.Context
	spots []Spot
	marks Marks
	known []sat.Lit // the guards of the rules, then the marks
	ruled []lemma
	err   error // once it is set, no probe finds anything

	clues   []sat.Lit // the guards of those that it may use
	ceiling Level     // the hardest step that it may take

	hasty bool // whether any step within the level will do, and not just the simplest
	focus int  // the spot of the last lemma, near which the next is likeliest

	soleClue map[choice]sat.Lit // behind each choice that byOneClue last found, if it took one
}

func (g *Game) newReasoner(ctx context.Context, marks Marks) (*reasoner, error) {
	f, err := g.load(ctx, &g.probed, encode.GuardCluesAndRules)
	if err != nil {
		return nil, err
	}
	known := slices.Concat(f.rules, f.assume(marks))
	return &reasoner{formula: f, ctx: ctx, spots: g.Spots, marks: slices.Clone(marks), known: known, clues: f.clues, ceiling: Hard}, nil
}

// finish marks all that it can. It returns the level of the hardest step from floor
// up, or Expert if it gets stuck.
func (r *reasoner) finish(floor Level) Level {
	r.hasty = true
	for floor < Expert && slices.Contains(r.marks, Undecided) {
		var found []choice
		found, floor = r.advance(floor)
		r.mark(found)
	}
	return floor
}

func (r *reasoner) mark(found []choice) {
	for _, c := range found {
		if r.marks[c.spot] == Undecided {
			r.marks[c.spot], r.known = c.number, append(r.known, r.literals[c])
		}
	}
}

// advance returns the choices that follow at the lowest level from floor up, the
// most direct first. It returns none, and Expert, if that is above the ceiling.
func (r *reasoner) advance(floor Level) (found []choice, level Level) {
	if floor == Beginner {
		found = r.byOneClue()
		if found != nil {
			return found, Beginner
		}
	}
	for level = max(floor, Easy); level <= r.ceiling; {
		premises := r.premises()
		implied, contradiction := r.probe(premises...)
		if contradiction {
			return nil, Expert
		}
		found = r.decided(implied.Trail)
		if found != nil {
			return found, level
		}
		lemmas := r.failedChoices(premises, r.open(implied), level)
		if lemmas == nil {
			break
		}
		level = max(level, lemmas[0].level())
		r.ruled = append(r.ruled, slices.DeleteFunc(lemmas, func(l lemma) bool { return l.level() > min(level, r.ceiling) })...)
	}
	return nil, Expert
}

// premises returns all that is known.
func (r *reasoner) premises() []sat.Lit {
	premises := slices.Concat(r.known, r.clues)
	for _, l := range r.ruled {
		premises = append(premises, -r.literals[l.choice])
	}
	return premises
}

// probe returns what the assumptions imply, up to a contradiction if there is one.
func (r *reasoner) probe(assumptions ...sat.Lit) (implied *sat.Partial, contradiction bool) {
	if r.err == nil {
		implied, r.err = r.Probe(r.ctx, assumptions...)
	}
	switch {
	case r.err != nil:
		return new(sat.Partial), false
	case implied == nil:
		return r.Implied(), true
	default:
		return implied, false
	}
}

// decided returns the choices that some literals make in spots that are not yet marked.
func (r *reasoner) decided(trail []sat.Lit) (found []choice) {
	for _, l := range trail {
		for _, c := range r.choices[l] {
			if r.marks[c.spot] == Undecided {
				found = append(found, c)
			}
		}
	}
	return found
}

func (r *reasoner) open(implied *sat.Partial) (open []choice) {
	for i, spot := range r.spots {
		if r.marks[i] != Undecided {
			continue
		}
		for _, value := range spot.Values {
			if c := (choice{i, value.Number}); implied.Open(r.literals[c]) {
				open = append(open, c)
			}
		}
	}
	return open
}

// onPaper returns the givens, the rules and the marks.
func (r *reasoner) onPaper() []sat.Lit {
	givens := slices.DeleteFunc(slices.Clone(r.clues), func(clue sat.Lit) bool { return !r.givens[clue] })
	return append(givens, r.known...)
}

// byOneClue returns what follows from what is on paper, alone or with any one clue.
func (r *reasoner) byOneClue() []choice {
	known := slices.Grow(r.onPaper(), 1)
	r.soleClue = make(map[choice]sat.Lit)
	var direct, further []choice
	note := func(choices []choice) {
		if len(choices) > 0 {
			direct, further = append(direct, choices[0]), append(further, choices[1:]...)
		}
	}
	implied, _ := r.probe(known...)
	note(r.decided(implied.Trail))
	for _, clue := range r.clues {
		implied, _ = r.probe(append(known, clue)...)
		choices := r.decided(implied.Trail[implied.Kept:])
		for _, c := range choices {
			r.soleClue[c] = cmp.Or(r.soleClue[c], clue)
		}
		note(choices)
	}
	return slices.Concat(direct, further)
}

// failedChoices returns a lemma for each choice that propagation refutes, the simplest first.
// In haste it stops at the first that is within a level.
func (r *reasoner) failedChoices(premises []sat.Lit, open []choice, level Level) (lemmas []lemma) {
	if r.hasty {
		distance := func(c choice) float64 { return apart(r.spots[r.focus].Area, r.spots[c.spot].Area) }
		slices.SortFunc(open, func(a, b choice) int { return cmp.Compare(distance(a), distance(b)) })
	}
	premises = slices.Grow(premises, 1)
	safe := make(map[choice]bool) // what follows from a choice that does not fail cannot fail
	for _, c := range open {
		if safe[c] {
			continue
		}
		implied, contradiction := r.probe(append(premises, r.literals[c])...)
		if !contradiction {
			for _, consequence := range r.decided(implied.Trail[implied.Kept:]) {
				safe[consequence] = true
			}
			continue
		}
		core := slices.DeleteFunc(slices.Clone(r.Core()), func(l sat.Lit) bool { return l == r.literals[c] })
		l := lemma{c, core, r.effort(core, r.decided(r.Chain()))}
		if r.hasty && l.level() <= level {
			r.focus = c.spot
			return []lemma{l}
		}
		lemmas = append(lemmas, l)
	}
	slices.SortStableFunc(lemmas, func(a, b lemma) int { return cmp.Compare(a.effort, b.effort) })
	return lemmas
}
