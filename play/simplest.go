package play

import (
	"cmp"
	"math"
	"slices"

	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/sat"
)

// simplest weighs rough arguments for the first choices, and works out the lightest few.
func (r *reasoner) simplest(found []choice, level Level) *argument {
	const weighed, workedOut, perLemma = 24, 4, 12
	known := r.premises
	if level == Beginner {
		known = r.onPaper
	}
	premises := known()
	var rough []argument
	for _, c := range found[:min(len(found), weighed)] {
		rough = append(rough, r.roughArgument(c, premises, level))
	}
	lighter := func(a, b argument) int {
		weight := func(a argument) int { return r.effort(a.premises, nil) + perLemma*len(a.lemmas) + a.implications }
		return cmp.Compare(weight(a), weight(b))
	}
	slices.SortStableFunc(rough, lighter)
	var arguments []argument
	for i, each := range rough[:min(len(rough), workedOut)] {
		if i > 0 && len(each.premises) > mostPremises/workedOut {
			break
		}
		a := argument{choice: each.choice, implications: each.implications}
		r.trace(&a, r.nearby(each), -r.literals[a.choice])
		arguments = append(arguments, a)
	}
	return new(slices.MinFunc(arguments, lighter))
}

// roughArgument returns the first core of a choice's denial. For a beginner it has at most one clue.
func (r *reasoner) roughArgument(c choice, premises []sat.Lit, level Level) argument {
	if clue := r.soleClue[c]; level == Beginner && clue != 0 {
		premises = append(slices.Clip(premises), clue)
	}
	if _, contradiction := r.probe(append(slices.Clip(premises), -r.literals[c])...); contradiction {
		return argument{choice: c, premises: slices.Clone(r.Core()), implications: len(r.Chain())}
	}
	return argument{choice: c, premises: premises}
}

// nearby returns an argument's premises, or lighter ones that rest on the marks around its spot.
func (r *reasoner) nearby(a argument) []sat.Lit {
	const reach = 3 // cells
	distance := func(mark sat.Lit) float64 { return apart(r.spots[a.spot].Area, r.spots[r.marked(mark).spot].Area) }
	marks := slices.DeleteFunc(slices.Clone(r.known[len(r.rules):]), func(l sat.Lit) bool { return distance(l) > reach })
	slices.SortStableFunc(marks, func(a, b sat.Lit) int { return cmp.Compare(distance(a), distance(b)) })
	others := slices.DeleteFunc(slices.Clone(a.premises), func(l sat.Lit) bool { return slices.Contains(r.known, l) })
	_, contradiction := r.probe(slices.Concat(r.rules, others, marks)...)
	if contradiction && r.effort(r.Core(), nil) < r.effort(a.premises, nil) {
		return slices.Clone(r.Core())
	}
	return a.premises
}

// apart returns the distance between the middles of two areas, across plus down.
func apart(a, b draw.Area) float64 {
	return math.Abs(a.X-b.X+(a.Width-b.Width)/2) + math.Abs(a.Y-b.Y+(a.Height-b.Height)/2)
}

// trace adds to an argument as little of core as contradicts a supposition, with
// the grounds of each lemma in place of that lemma.
func (r *reasoner) trace(a *argument, core []sat.Lit, supposed sat.Lit) {
	core = shrink(core, supposed, func(assumptions []sat.Lit) bool {
		_, contradiction := r.probe(assumptions...)
		return contradiction
	})
	for _, l := range core {
		states := func(each lemma) bool { return r.literals[each.choice] == -l }
		switch i := slices.IndexFunc(r.ruled, states); {
		case slices.Contains(a.premises, l) || slices.ContainsFunc(a.lemmas, states):
		case i < 0:
			a.premises = append(a.premises, l)
		default:
			r.trace(a, r.ruled[i].core, -l)
			a.lemmas = append(a.lemmas, r.ruled[i])
		}
	}
}
