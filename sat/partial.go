package sat

// A Partial is an assignment to some of a formula's variables. It must not be changed.
type Partial struct {
	// Trail lists true literals in the order in which they were assigned.
	Trail []Lit

	// Kept is how much of Trail is as the receiver last saw it. Whatever it saw
	// beyond that has been undone.
	Kept int

	// Thorough tells a propagator not to put off any work: this is its first call,
	// a probe, or the last call before a model, with no watched variable open.
	Thorough bool

	values []Lit   // by variable: its true literal, or 0 while it is open
	since  []int32 // by variable, in a propagator's view
}

// Since returns, to a propagator, where a watched variable that has a value stands
// in Trail, counted from 1. For a constant it is 0. The earlier its literals, the
// more a clause is worth.
func (p *Partial) Since(l Lit) int {
	if l.IsConst() {
		return 0
	}
	return int(p.since[l.Var()])
}

// Holds reports whether l is true. Any literal may be asked about, whether or not
// its variable is watched.
func (p *Partial) Holds(l Lit) bool {
	if v := l.Var(); uint(v) < uint(len(p.values)) {
		return p.values[v] == l
	}
	return l == True
}

// Open reports whether l is neither true nor false.
func (p *Partial) Open(l Lit) bool { return !p.Holds(l) && !p.Holds(-l) }

// A trail follows the solver's in the formula's own names, after what was folded away.
type trail struct {
	lits   []Lit
	values []Lit
	sizes  []int32 // by the length of the solver's trail: the length of lits
	viewed int     // how much of lits the last probe's view still has right
	probed Partial
}

func (t *trail) push(l Lit) {
	t.lits, t.values[l.Var()] = append(t.lits, l), l
}

func (t *trail) view() *Partial {
	t.probed = Partial{Trail: t.lits, Kept: t.viewed, values: t.values}
	t.viewed = len(t.lits)
	return &t.probed
}

// follow brings the session's trail up to date with the solver's.
func (s *Session) follow() {
	t := &s.trail
	if missing := len(s.renaming) + 1 - len(t.values); missing > 0 {
		t.values = append(t.values, make([]Lit, missing)...)
	}
	if t.sizes == nil {
		s.startTrail()
	}
	kept, fresh := s.solver.Changes()
	size := int(t.sizes[kept])
	for _, l := range t.lits[size:] {
		t.values[l.Var()] = 0
	}
	t.lits, t.sizes, t.viewed = t.lits[:size], t.sizes[:kept+1], min(t.viewed, size)
	for _, w := range s.watchers {
		w.read = min(w.read, size)
	}
	for _, l := range fresh {
		if original := s.originalLit(l); original != 0 {
			t.push(original)
		}
		t.sizes = append(t.sizes, int32(len(t.lits)))
	}
}

func (s *Session) startTrail() {
	for i, l := range s.renaming {
		switch l {
		case True:
			s.trail.push(Lit(i + 1))
		case False:
			s.trail.push(-Lit(i + 1))
		}
	}
	s.trail.sizes = []int32{int32(len(s.trail.lits))}
}
