package encode

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

func (p *Pieces) lazy() sat.Lazy {
	near := make(map[int][]int) // by variable, the nodes whose pieces it bears on
	for _, e := range p.edges {
		near[e.Used.Var()] = append(near[e.Used.Var()], e.A, e.B)
	}
	watch := append(p.used(), slices.Concat(p.has...)...)
	return sat.Lazy{Watch: watch, Propagator: func() sat.Propagator {
		nodes := len(p.at)
		m := &measurer{Pieces: p, near: near, seen: newNodeSet(nodes), piece: newNodeSet(nodes), room: newNodeSet(nodes)}
		return m.propagate
	}}
}

// A measurer keeps the sizes of pieces right during a search. It looks at a piece,
// as far as edges are known to join it, whenever something about it changes.
type measurer struct {
	*Pieces
	near    map[int][]int
	now     *sat.Partial
	seen    nodeSet // in this call
	piece   nodeSet
	apart   []sat.Lit // for each node of the piece but the first, that the edge which brought it is unused
	room    nodeSet   // what the piece could grow into
	clauses [][]sat.Lit
}

func (m *measurer) propagate(now *sat.Partial) [][]sat.Lit {
	m.now, m.clauses = now, m.clauses[:0]
	m.seen.reset()
	if now.Thorough {
		for node := range m.at {
			m.measure(node)
		}
		return m.clauses
	}
	for _, l := range now.Trail[now.Kept:] {
		if node, isSize := m.nodeOf(l); isSize {
			m.measure(node)
			continue
		}
		for _, node := range m.near[l.Var()] {
			m.measure(node)
		}
	}
	return m.clauses
}

// nodeOf returns the node whose size a literal is about. Their variables are evenly spaced.
func (m *measurer) nodeOf(l sat.Lit) (node int, isSize bool) {
	if len(m.sizes) == 0 || l.Var() < m.has[0][0].Var() {
		return 0, false
	}
	return (l.Var() - m.has[0][0].Var()) / len(m.sizes), true
}

func (m *measurer) measure(node int) {
	if m.seen.has(node) {
		return
	}
	m.gather(node)
	for _, member := range m.piece.members {
		m.seen.add(member)
	}
	if i := slices.IndexFunc(m.has[node], m.now.Holds); i >= 0 {
		m.reach(i)
	} else {
		m.narrow()
	}
}

// gather makes the piece all that used edges join to a node.
func (m *measurer) gather(first int) {
	m.piece.reset(first)
	m.apart = m.apart[:0]
	for i := 0; i < len(m.piece.members); i++ {
		node := m.piece.members[i]
		for _, e := range m.at[node] {
			if edge := m.edges[e]; !m.piece.has(edge.other(node)) && m.now.Holds(edge.Used) {
				m.piece.add(edge.other(node))
				m.apart = append(m.apart, -edge.Used)
			}
		}
	}
}

// narrow strikes sizes from a piece that has none yet, or gives it its own once it is closed.
func (m *measurer) narrow() {
	closed := true
	for used := range m.leaving(&m.piece) {
		closed = closed && m.now.Holds(-used)
	}
	first, count := m.piece.members[0], len(m.piece.members)
	for i, size := range m.sizes {
		switch has := m.has[first][i]; {
		case size == count && closed:
			clause := append(slices.Clone(m.apart), has)
			for used := range m.leaving(&m.piece) {
				clause = append(clause, used)
			}
			m.clauses = append(m.clauses, clause)
		case m.now.Holds(-has):
		case size < count:
			m.clauses = append(m.clauses, append(m.apart[:size:size], -has))
		case closed:
			m.demandExit(&m.piece, i, has)
		}
	}
}

// reach sees that the piece can get the i-th size, which it has been given.
func (m *measurer) reach(i int) {
	size, count := m.sizes[i], len(m.piece.members)
	eldest := slices.MinFunc(m.piece.members, func(x, y int) int { return m.now.Since(m.has[x][i]) - m.now.Since(m.has[y][i]) })
	has := m.has[eldest][i]
	switch {
	case count > size:
		m.gather(eldest)
		m.clauses = append(m.clauses, append(m.apart[:size:size], -has))
	case count == size:
		for used := range m.leaving(&m.piece) {
			if m.now.Open(used) {
				m.clauses = append(m.clauses, append(slices.Clone(m.apart), -has, -used))
			}
		}
	default:
		m.findRoom(i, has)
	}
}

// findRoom grows a set from the piece, breadth first, until it is large enough. If
// at some point it has no way on, that is a conflict, and if the piece has one, that is forced.
func (m *measurer) findRoom(i int, has sat.Lit) {
	m.room.reset(m.piece.members...)
	for next := 0; next < len(m.room.members); next++ {
		if next == len(m.piece.members) && len(m.room.members) == next+1 {
			m.demandExit(&m.piece, i, has)
		}
		if next >= len(m.piece.members) && len(m.room.members) >= m.sizes[i] {
			return
		}
		node := m.room.members[next]
		for _, e := range m.at[node] {
			if to := m.edges[e].other(node); !m.room.has(to) && !m.now.Holds(-m.edges[e].Used) && !m.now.Holds(-m.has[to][i]) {
				m.room.add(to)
			}
		}
	}
	m.demandExit(&m.room, i, has)
}

// demandExit adds the clause that a piece of the i-th size must leave a set that is
// too small for it, unless that holds already.
func (m *measurer) demandExit(s *nodeSet, i int, has sat.Lit) {
	clause := []sat.Lit{-has}
	for used, to := range m.leaving(s) {
		if way := m.has[to][i]; m.now.Holds(-used) && !m.now.Holds(-way) {
			clause = append(clause, used)
		} else {
			clause = append(clause, way)
		}
	}
	if !slices.ContainsFunc(clause, m.now.Holds) {
		m.clauses = append(m.clauses, clause)
	}
}
