package grid

import (
	"errors"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// A wish is a mark that is wanted in a place.
type wish struct {
	at   Place
	mark int
}

// Fill draws an answer to the board as it stands, by some rules or else by the
// genre's. As far as those allow, it keeps the marks that are not loose, and gives
// each other place the mark that want returns, in a random order. With a nil want
// the marks are random, and Unknown leaves one to the rules.
func (d *Draft) Fill(want func(Place) int, rules ...Rule) {
	if d.failed {
		return
	}
	b := d.Board
	if rules != nil {
		genre := *d.Genre
		genre.Rules, genre.Helps = rules, nil
		b = d.clone()
		b.Genre = &genre
	}
	start := b.Start()
	var old, fresh []wish
	for _, p := range Shuffled(d.Rand, start.spots[1:]) {
		switch {
		case !d.Loose(p):
			old = append(old, wish{p, d.Value(p)})
		case want == nil:
			fresh = append(fresh, wish{p, Pick(d.Rand, slices.Collect(start.At(p).All()))})
		default:
			fresh = append(fresh, wish{p, want(p)})
		}
	}
	wishes := slices.DeleteFunc(append(old, fresh...), func(w wish) bool { return w.mark == Unknown })
	s, err := d.load(b, wishes)
	var model sat.Model
	if err == nil {
		s.Hint(s.wished...)
		s.Prefer(s.wished...)
		model, err = d.solve(s, 4*len(start.spots))
	}
	if model == nil {
		if d.Fail(); !errors.Is(err, sat.ErrConflictLimit) {
			d.err = err
		}
		return
	}
	d.Marks = d.read(decode.Model(s.outputs, model))
}

// Shade suits [Draft.Fill] where about a share of the cells should hold mark 1.
func (d *Draft) Shade(share float64) func(Place) int {
	return func(Place) int {
		if d.Chance(share) {
			return Shaded
		}
		return Unshaded
	}
}

// A wishing session prefers some marks.
type wishing struct {
	*sat.Session
	outputs []sat.Output
	wished  []sat.Lit
}

func (d *Draft) solve(s wishing, conflicts int, assumptions ...sat.Lit) (sat.Model, error) {
	before := s.Conflicts()
	model, err := s.SolveWithin(d.ctx, conflicts, assumptions...)
	*d.effort += s.Conflicts() - before
	return model, err
}

func (d *Draft) load(b *Board, wishes []wish) (s wishing, err error) {
	*d.effort += solveEffort
	built, err := encode.Build(d.ctx, encode.Settings{}, func(to *encode.Builder) {
		m := b.Model(to)
		for _, w := range wishes {
			s.wished = append(s.wished, m.Is(w.at, w.mark))
		}
	})
	if err != nil {
		return s, err
	}
	s.outputs = built.Outputs
	s.Session, err = sat.NewSession(d.ctx, encode.Backend(gophersat.Backend{}, encode.Encodings{}), built.Formula)
	return s, err
}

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
			return slices.DeleteFunc(doubts, func(doubt doubt) bool { return !slices.Contains(s.Core(), pinOf(doubt)) }), true, err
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
