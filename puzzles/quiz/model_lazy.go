package quiz

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// upFront is how many pupils a live solver is told of from the start. As a rule
// they settle the key, and the rest would only slow it down.
func upFront(in Instance) int { return in.Questions }

// gradeLazily grades the first pupils, and the rest only once a key gets them wrong.
func gradeLazily(b *encode.Builder, in Instance, yes []sat.Lit, pupils []Pupil) {
	first := min(len(pupils), upFront(in))
	grade(b, yes, pupils[:first])
	if rest := pupils[first:]; len(rest) > 0 {
		cuts := func(m sat.Model) [][]sat.Lit { return objections(in, rest, yes, m) }
		b.Lazily(func() { grade(b, yes, rest) }, sat.Lazy{Cuts: cuts})
	}
}

// objections returns clauses against the key in m, from a few of the pupils that
// it marks wrongly. If it gives a pupil too much, then of any score+1 answers that
// it calls right one must be wrong. Likewise if it gives too little.
func objections(in Instance, pupils []Pupil, yes []sat.Lit, m sat.Model) (clauses [][]sat.Lit) {
	const few = 16
	var key Sheet
	for q, l := range yes {
		if m.Holds(l) {
			key |= 1 << q
		}
	}
	for _, p := range pupils {
		score := in.score(p.Sheet, key)
		if score == p.Score {
			continue
		}
		if score < p.Score {
			p = Pupil{^p.Sheet, in.Questions - p.Score}
		}
		right := slices.DeleteFunc(rightAnswers(yes, p.Sheet), func(l sat.Lit) bool { return !m.Holds(l) })
		if clauses = append(clauses, sat.Negate(right[:p.Score+1])); len(clauses) == few {
			break
		}
	}
	return clauses
}
