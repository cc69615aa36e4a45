package grid

import (
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// output names the marks in a formula: those of the cells in reading order, then those of the edges.
const output = "mark"

// A Model is a formula under construction, with a variable for the mark in each place.
type Model struct {
	*encode.Builder
	Board *Board

	start  *Marks
	values []encode.Int // by spot
	shared map[any]any
}

// Model states the board's puzzle as a formula whose answer is its marks.
func (b *Board) Model(to *encode.Builder) *Model {
	start := b.blank(to.Firm())
	m := b.post(to, start, func(p Place) encode.Int { return to.Int(start.At(p).Min(), start.At(p).Max()) })
	to.Answer(output, m.values[1:]...)
	if normal := b.Genre.Normal; normal != nil && to.Firm() {
		to.Normalize(func() {
			for c := range b.constraints(normal.Rule) {
				c.Post(m)
			}
		})
	}
	return m
}

// Post adds the rules and clues to a formula that has its own variable for each marked place.
func (b *Board) Post(to *encode.Builder, value func(Place) encode.Int) {
	b.post(to, b.blank(false), value)
}

func (b *Board) post(to *encode.Builder, start *Marks, value func(Place) encode.Int) *Model {
	m := &Model{to, b, start, make([]encode.Int, len(start.spots)), make(map[any]any)}
	m.values[0] = encode.Const(Unknown)
	for i, p := range start.spots[1:] {
		m.values[1+i] = value(p)
	}
	var clues []string
	demands := make(map[string][]func(*Model))
	general := make([]func(*Model), 0, 2*len(start.spots))
	for _, rule := range b.Genre.rules() {
		if to.Firm() && b.Genre.spares(rule) {
			continue
		}
		general = general[:0]
		for c := range b.constraints(rule) {
			if c.Clue == "" {
				general = append(general, c.Post)
				continue
			}
			if demands[c.Clue] == nil {
				clues = append(clues, c.Clue)
			}
			demands[c.Clue] = append(demands[c.Clue], c.Post)
		}
		if len(general) > 0 {
			to.Rule(rule.Name, func() { m.postAll(general) })
		}
	}
	for _, clue := range clues {
		to.Clue(clue, func() { m.postAll(demands[clue]) })
	}
	if to.Firm() {
		for _, help := range b.Genre.Helps {
			to.Redundant(help.Name, func() { help.Post(m) })
		}
	}
	return m
}

func (g *Genre) spares(rule Rule) bool {
	same := func(r Rule) bool { return r.Name == rule.Name }
	return slices.ContainsFunc(g.Helps, func(h Help) bool { return slices.ContainsFunc(h.Spares, same) })
}

func (m *Model) postAll(posts []func(*Model)) {
	for _, post := range posts {
		post(m)
	}
}

// Value returns the mark in a place. Where there can be none, it is the constant [Unknown].
func (m *Model) Value(p Place) encode.Int { return m.values[m.start.spot(p)] }

// Values returns the mark in each place.
func (m *Model) Values(places ...Place) []encode.Int { return mapped(places, m.Value) }

// Is returns a literal that is true exactly when a place holds a mark.
func (m *Model) Is(p Place, mark int) sat.Lit { return m.Value(p).Is(mark) }

// Are returns [Model.Is] for each place.
func (m *Model) Are(mark int, places ...Place) []sat.Lit {
	return mapped(places, func(p Place) sat.Lit { return m.Is(p, mark) })
}

func mapped[T any](places []Place, of func(Place) T) []T {
	values := make([]T, len(places))
	for i, p := range places {
		values[i] = of(p)
	}
	return values
}

// Flood is [Marks.Flood], to find which places need variables.
func (m *Model) Flood(may func(from, to Place) bool, first ...Place) []Place {
	return slices.Clone(m.start.Flood(may, first...))
}

// Shared returns variables that several constraints use, which define makes on the
// first call with a key. It may only define them, and must rule out no marks.
func Shared[T any](m *Model, key any, define func() T) T {
	if _, made := m.shared[key]; !made {
		m.Define(func() { m.shared[key] = define() })
	}
	return m.shared[key].(T)
}

// read returns the marks in a model of the board's formula.
func (b *Board) read(values decode.Values) *Marks {
	m := b.Start()
	for i, mark := range values[output] {
		if i+1 < len(m.sets) {
			m.sets[i+1] = Only(mark)
		}
	}
	return m
}
