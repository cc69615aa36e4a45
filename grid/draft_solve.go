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
		model, err = s.SolveWithin(d.ctx, 4*len(start.spots))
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

func (d *Draft) load(b *Board, wishes []wish) (s wishing, err error) {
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
	if s.Session, err = sat.NewSession(d.ctx, encode.Backend(gophersat.Backend{}, encode.Encodings{}), built.Formula); err == nil {
		s.Prefer(s.wished...)
	}
	return s, err
}

// rivals looks for other answers that are close to the draft's, each differing in
// a place where none before did. It has no doubts just if it proves that there are none.
func (d *Draft) rivals() (r review, err error) {
	var wishes []wish
	for _, p := range Shuffled(d.Rand, d.spots[1:]) {
		wishes = append(wishes, wish{p, d.Value(p)})
	}
	s, err := d.load(d.Board, wishes)
	if err != nil {
		return r, err
	}
	undoubted := slices.Clone(s.wished)
	for conflicts := 30 * len(wishes); ; conflicts = len(wishes) {
		s.Add(sat.Negate(undoubted)...)
		rival, err := s.SolveWithin(d.ctx, conflicts)
		if errors.Is(err, sat.ErrConflictLimit) {
			if r.doubts == nil {
				r = review{[][]Place{d.Cells()}, len(wishes)}
			}
			return r, nil
		}
		if rival == nil {
			return r, err
		}
		var doubt []Place
		for i, same := range s.wished {
			if !rival.Holds(same) {
				doubt = append(doubt, wishes[i].at)
			}
		}
		undoubted = slices.DeleteFunc(undoubted, func(same sat.Lit) bool { return !rival.Holds(same) })
		r.doubts, r.trouble = append(r.doubts, doubt), len(wishes)-len(undoubted)
	}
}
