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
	if errors.Is(err, sat.ErrConflictLimit) && d.First() {
		s.Prefer() // so many wishes can keep a large board from ever settling
		model, err = d.solve(s, 4*len(start.spots))
	}
	if model == nil {
		d.Fail()
		if !errors.Is(err, sat.ErrConflictLimit) {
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
	before := s.Propagations()
	model, err := s.SolveWithin(d.ctx, conflicts, assumptions...)
	*d.effort += s.Propagations() - before
	return model, err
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
	s.outputs, d.literals = built.Outputs, built.NumLiterals()
	*d.effort += d.literals
	s.Session, err = sat.NewSession(d.ctx, encode.Backend(gophersat.Backend{}, encode.Encodings{}), built.Formula)
	return s, err
}
