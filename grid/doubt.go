package grid

import (
	"errors"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/sat"
)

// A doubt is a part of a draft that a player could not decide. To give away the
// mark at its pin settles it.
type doubt struct {
	pin    Place
	places []Place
	rival  []int // what another answer has in the places, if there is one
}

// pinDown returns doubts whose pins leave the draft just one answer: those of some
// known ones that are still needed, and a new one for each other answer that it
// finds. So none is a proof that the answer is unique. It reports false if there
// would be too many, or if the proof would take too long.
func (d *Draft) pinDown(known []doubt, most int) (doubts []doubt, ok bool, err error) {
	var wishes []wish
	for _, p := range d.spots[1:] {
		wishes = append(wishes, wish{p, d.Value(p)})
	}
	s, err := d.load(d.Board, wishes)
	if err != nil {
		return nil, false, err
	}
	s.Add(sat.Negate(s.wished)...)
	s.Prefer(s.wished...) // the nearer another answer is, the better it shows where the trouble lies
	pinOf := func(doubt doubt) sat.Lit { return s.wished[d.spot(doubt.pin)-1] }
	var pins []sat.Lit
	for _, doubt := range known {
		pins = append(pins, pinOf(doubt))
	}
	for doubts = slices.Clone(known); len(doubts) <= most; {
		rival, err := d.solve(s, 10*len(wishes), pins...)
		switch {
		case errors.Is(err, sat.ErrConflictLimit):
			return nil, false, nil
		case rival == nil:
			needless := func(doubt doubt) bool { return !slices.Contains(s.Core(), pinOf(doubt)) }
			return slices.DeleteFunc(doubts, needless), true, err
		}
		found := d.differences(d.read(decode.Model(s.outputs, rival)))
		doubts, pins = append(doubts, found), append(pins, pinOf(found))
	}
	return nil, false, nil
}

func (d *Draft) differences(rival *Marks) (found doubt) {
	for _, p := range d.spots[1:] {
		if rival.At(p) != d.At(p) {
			found.places, found.rival = append(found.places, p), append(found.rival, rival.Value(p))
		}
	}
	found.pin = Pick(d.Rand, found.places)
	return found
}

// leaves reports whether the change that raised a doubt still gives another answer.
func (d *Draft) leaves(doubt doubt) bool {
	rival := d.Clone()
	for i, mark := range doubt.rival {
		rival.Set(doubt.places[i], mark)
	}
	return !slices.Equal(rival.sets, d.sets) && d.Check(rival) == nil
}
