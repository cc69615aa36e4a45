package quiz

import (
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// yesName names the answer: for each question, whether the key says yes.
const yesName = "yes"

func model(b *encode.Builder, in Instance) {
	yes := b.Bools(in.Questions)
	b.AnswerBools(yesName, yes...)

	scores := newMarker(b, in, yes)
	for i, p := range in.Pupils {
		b.Clue(quote(in, i), func() { scores.require(p) })
	}

	for i := 1; i < min(len(in.Pupils), upFront(in)); i++ {
		rival := nearest(in.Pupils[:i], in.Pupils[i])
		b.Redundant("the gap between two scores", func() {
			compare(b, yes, in.Pupils[i], in.Pupils[rival])
		}, quote(in, i), quote(in, rival))
	}
	b.Hint(rightAnswers(yes, vote(in))...)
	b.CountByClasses(func() encode.Classes { return alikeQuestions(b, in, yes) })
}

// requireScore requires that a pupil has just as many right answers as the score says.
func requireScore(b *encode.Builder, yes []sat.Lit, p Pupil) {
	b.Exactly(sat.Tally(rightAnswers(yes, p.Sheet)...), p.Score)
}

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

// nearest returns the index of the pupil whose sheet is most like p's.
func nearest(pupils []Pupil, p Pupil) int {
	distance := func(other Pupil) int { return bits.OnesCount64(uint64(p.Sheet ^ other.Sheet)) }
	return slices.Index(pupils, slices.MinFunc(pupils, func(x, y Pupil) int { return distance(x) - distance(y) }))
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
	for q, yes := range values[yesName] {
		key |= Sheet(yes) << q
	}
	return key
}

// size spells out only the pupils that are stated up front.
func size(in Instance) int {
	return in.Questions * (len(in.Pupils) + 2*in.Questions*min(len(in.Pupils), upFront(in)))
}
