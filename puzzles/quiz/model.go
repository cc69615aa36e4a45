package quiz

import (
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

func model(b *encode.Builder, in Instance) {
	yes := b.Bools(in.Questions)
	b.AnswerBools("yes", yes...)

	var pupils []Pupil
	for i, p := range in.Pupils {
		b.Clue(quote(in, i), func() { pupils = append(pupils, p) })
	}
	grade := func(pupils []Pupil) {
		for _, p := range pupils {
			b.Exactly(sat.Tally(rightAnswers(yes, p.Sheet)...), p.Score)
		}
	}
	first := min(len(pupils), upFront(in))
	grade(pupils[:first])
	if rest := pupils[first:]; len(rest) > 0 {
		b.Lazily(func() { grade(rest) }, sat.Lazy{Cuts: func(m sat.Model) [][]sat.Lit { return objections(in, rest, yes, m) }})
	}
	b.Redundant("the gap between two scores", func() {
		for i := 1; i < first; i++ {
			compare(b, yes, pupils[i], nearest(pupils[:i], pupils[i]))
		}
	})

	b.Hint(rightAnswers(yes, vote(in))...)
	b.CountByClasses(func() encode.Classes { return alikeQuestions(b, in, yes) })
}

// upFront is how many pupils a live solver is told of from the start. As a rule
// they settle the key, and the rest would only slow it down.
func upFront(in Instance) int { return in.Questions }

// rightAnswers returns, for each question, whether the sheet has it right.
func rightAnswers(yes []sat.Lit, sheet Sheet) []sat.Lit {
	right := slices.Clone(yes)
	for q := range right {
		if !sheet.Yes(q) {
			right[q] = -right[q]
		}
	}
	return right
}

// compare says that the gap between two scores arises just where the sheets
// differ. Clause learning is slow to see that, and slower to see that it fixes the
// gap's parity.
func compare(b *encode.Builder, yes []sat.Lit, p, rival Pupil) {
	var lead sat.Sum
	for q, right := range rightAnswers(yes, p.Sheet) {
		if (p.Sheet ^ rival.Sheet).Yes(q) {
			lead.Add(1, right)
			lead.Add(-1, -right)
		}
	}
	b.Exactly(lead, p.Score-rival.Score)
}

// nearest returns the pupil whose sheet is most like p's.
func nearest(pupils []Pupil, p Pupil) Pupil {
	distance := func(other Pupil) int { return bits.OnesCount64(uint64(p.Sheet ^ other.Sheet)) }
	return slices.MinFunc(pupils, func(x, y Pupil) int { return distance(x) - distance(y) })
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

// vote guesses the key: it sides with the good pupils and against the bad.
func vote(in Instance) (key Sheet) {
	for q := range in.Questions {
		lead := 0
		for _, p := range in.Pupils {
			lead += (2*p.Score - in.Questions) * (2*int(p.Sheet>>q&1) - 1)
		}
		if lead > 0 {
			key |= 1 << q
		}
	}
	return key
}

func read(_ Instance, values decode.Values) (key Sheet) {
	for q, yes := range values["yes"] {
		key |= Sheet(yes) << q
	}
	return key
}

// size spells out only the pupils that are stated up front.
func size(in Instance) int {
	return in.Questions * (len(in.Pupils) + 2*in.Questions*min(len(in.Pupils), upFront(in)))
}
