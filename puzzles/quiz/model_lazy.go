package quiz

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// upFront is how many pupils a live solver is told of from the start. As a rule
// they settle the key, and the rest would only slow it down.
func upFront(in Instance) int { return in.Questions }

// A marker does what [requireScore] does, but past the first pupils only once a
// key gets them wrong.
type marker struct {
	b      *encode.Builder
	in     Instance
	yes    []sat.Lit
	stated int
	late   []latePupil
}

type latePupil struct {
	Pupil
	counts sat.Lit
}

func newMarker(b *encode.Builder, in Instance, yes []sat.Lit) *marker {
	k := &marker{b: b, in: in, yes: yes}
	if len(in.Pupils) > upFront(in) {
		b.Lazily(func() {}, sat.Lazy{Cuts: k.objections})
	}
	return k
}

func (k *marker) require(p Pupil) {
	if k.stated < upFront(k.in) || k.b.Complete() {
		k.stated++
		requireScore(k.b, k.yes, p)
	} else {
		k.late = append(k.late, latePupil{p, k.b.Guard()})
	}
}

// objections returns clauses against the key in m, from a few of the pupils that
// it marks wrongly. If it gives a pupil too much, then of any score+1 answers that
// it calls right one must be wrong. Likewise if it gives too little.
func (k *marker) objections(m sat.Model) (clauses [][]sat.Lit) {
	const few = 16
	var key Sheet
	for q, l := range k.yes {
		if m.Holds(l) {
			key |= 1 << q
		}
	}
	for _, p := range k.late {
		score := k.in.score(p.Sheet, key)
		if score == p.Score || !m.Holds(p.counts) {
			continue
		}
		if score < p.Score {
			p.Pupil = Pupil{^p.Sheet, k.in.Questions - p.Score}
		}
		right := slices.DeleteFunc(rightAnswers(k.yes, p.Sheet), func(l sat.Lit) bool { return !m.Holds(l) })
		clauses = append(clauses, append(sat.Negate(right[:p.Score+1]), -p.counts))
		if len(clauses) == few {
			break
		}
	}
	return clauses
}
