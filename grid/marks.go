package grid

import "slices"

// Marks are a board that is partly or wholly filled in: for each place, the set of
// marks that it may still hold. A place that players do not mark, such as one off
// the board, holds none. Marks are for one goroutine at a time.
type Marks struct {
	flood

	// A spot is what one stroke of the pencil decides: a cell, an edge, or all the
	// edges under one bridge. Spot 0 stands for the places that take no mark.
	spots  []Place // the first place of each
	spotAt []int32 // by index
	sets   []Set   // by spot

	blamed []Place
}

// Start returns the marks that a player starts from, where only the clues' own places are decided.
func (b *Board) Start() *Marks { return b.blank(true) }

// blank leaves the place of a clue that need not stay open, unless given is set.
func (b *Board) blank(given bool) *Marks {
	m := &Marks{flood: flood{Board: b}, spots: []Place{{}}, spotAt: make([]int32, b.indices()), sets: []Set{0}}
	if b.Genre.Cells != nil {
		alphabet := b.alphabet()
		m.reserve(b.Width * b.Height)
		for _, cell := range b.Cells() {
			m.addSpot(cell, alphabet)
		}
	}
	if b.Genre.Edges != 0 {
		m.addEdges()
	}
	for _, c := range b.Clues() {
		if mark := b.given(c); mark != Unknown && (given || b.kindOf(c).Stays) {
			m.Set(c.At, mark)
		}
	}
	return m
}

// given returns the mark that a clue puts in its own place, or Unknown.
func (b *Board) given(c Clue) int {
	if k := b.kindOf(c); k != nil && k.Mark != nil && b.Has(c.At) {
		return k.Mark(c)
	}
	return Unknown
}

func (m *Marks) reserve(spots int) {
	m.spots, m.sets = slices.Grow(m.spots, spots), slices.Grow(m.sets, spots)
}

func (m *Marks) addSpot(p Place, marks Set) {
	m.spotAt[m.index(p)] = int32(len(m.spots))
	m.spots, m.sets = append(m.spots, p), append(m.sets, marks)
}

func (m *Marks) addEdges() {
	stroke := m.Genre.Edges
	all := Range(0, len(stroke.words(m.Board))-1)
	edges := m.Places(Place.IsEdge)
	m.reserve(len(edges))
	for _, edge := range edges {
		switch {
		case stroke == Bridges:
			m.addBridge(edge, all)
		case stroke == Fences || m.Inside(edge):
			m.addSpot(edge, all)
		case stroke == Borders:
			m.addSpot(edge, Only(Border))
		default:
			m.addSpot(edge, Only(Empty))
		}
	}
}

func (m *Marks) addBridge(edge Place, all Set) {
	before, _ := edge.Cells()
	switch from, _, spanned := m.span(edge); {
	case !spanned:
		m.addSpot(edge, Only(Empty))
	case from == before:
		m.addSpot(edge, all)
	default:
		m.spotAt[m.index(edge)] = m.spot(edge.Mirrored(before))
	}
}

func (m *Marks) spot(p Place) int32 { return m.spotAt[m.index(p)] }

// Clone returns marks that can change without changing m.
func (m *Marks) Clone() *Marks {
	return &Marks{flood: flood{Board: m.Board}, spots: m.spots, spotAt: m.spotAt, sets: slices.Clone(m.sets)}
}

// At returns the marks that a place may hold.
func (m *Marks) At(p Place) Set { return m.sets[m.spot(p)] }

// Can reports whether a place may hold a mark.
func (m *Marks) Can(p Place, mark int) bool { return m.At(p).Has(mark) }

// Is reports whether a place surely holds a mark.
func (m *Marks) Is(p Place, mark int) bool { return m.At(p) == Only(mark) }

// Value returns the mark that a place surely holds, or [Unknown].
func (m *Marks) Value(p Place) int {
	if s := m.At(p); s.Len() == 1 {
		return s.Min()
	}
	return Unknown
}

// Count returns how many of the places surely hold a mark, and how many at most can.
func (m *Marks) Count(mark int, places ...Place) (sure, possible int) {
	for _, p := range places {
		s := m.At(p)
		if s == Only(mark) {
			sure++
		}
		if s.Has(mark) {
			possible++
		}
	}
	return sure, possible
}

// Set decides a place, if it is one that takes a mark.
func (m *Marks) Set(p Place, mark int) {
	if spot := m.spot(p); spot != 0 {
		m.sets[spot] = Only(mark)
	}
}

// Blame records where a constraint is broken, and returns false for its Judge to return.
func (m *Marks) Blame(places ...Place) bool {
	m.blamed = append(m.blamed[:0], places...)
	return false
}
