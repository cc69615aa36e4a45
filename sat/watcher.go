package sat

import (
	"slices"

	"github.com/cluesat/cluesat/sat/internal/vet"
)

// A watcher is a lazy constraint's propagator, with its view of the trail.
type watcher struct {
	Lazy
	propagate Propagator
	watches   []bool // by variable
	watched   int    // how many
	view      Partial
	places    []int // where each literal of the view stands in the whole trail
	read      int   // how much of the whole trail it has seen
	started   bool
}

func newWatcher(lazy Lazy, vars int) *watcher {
	w := &watcher{Lazy: lazy, propagate: lazy.Propagator(), watches: make([]bool, vars+1)}
	w.view.since = make([]int32, vars+1)
	for _, l := range lazy.Watch {
		if !l.IsConst() && !w.watches[l.Var()] {
			w.watches[l.Var()] = true
			w.watched++
		}
	}
	return w
}

// update brings the view up to date, and reports whether the propagator is due.
func (w *watcher) update(t *trail) bool {
	kept := len(w.places)
	for kept > 0 && w.places[kept-1] >= w.read {
		kept--
	}
	w.places, w.view.Trail, w.view.Kept = w.places[:kept], w.view.Trail[:kept], min(w.view.Kept, kept)
	for ; w.read < len(t.lits); w.read++ {
		l := t.lits[w.read]
		if l.Var() < len(w.watches) && w.watches[l.Var()] {
			w.places, w.view.Trail = append(w.places, w.read), append(w.view.Trail, l)
			w.view.since[l.Var()] = int32(len(w.places))
		}
		if slices.Contains(w.guards, l) {
			// What it implied under this guard before has been undone.
			w.view.Kept, w.started = 0, false
		}
	}
	w.view.values = t.values
	resting := slices.ContainsFunc(w.guards, func(guard Lit) bool { return !w.view.Holds(guard) })
	return !resting && (!w.started || w.view.Kept < len(w.view.Trail))
}

func (w *watcher) call(probing bool) [][]Lit {
	w.view.Thorough = probing || !w.started || len(w.view.Trail) == w.watched
	clauses := w.propagate(&w.view)
	w.view.Kept, w.started = len(w.view.Trail), true
	return clauses
}

func (s *Session) connect(constraints []Lazy) {
	for _, lazy := range constraints {
		if lazy.Propagator != nil {
			s.watchers = append(s.watchers, newWatcher(lazy, s.f.Vars))
			s.solver.Connect(s.consult, s.rename(slices.Concat(lazy.Watch, lazy.guards)))
		}
	}
}

// consult is the solver's hook. It returns the clauses of the first propagator
// that has any.
func (s *Session) consult() (clauses [][]Lit, transient bool) {
	s.follow()
	for _, w := range s.watchers {
		if !w.update(&s.trail) {
			continue
		}
		if clauses := w.call(s.probing); len(clauses) > 0 {
			return s.renameAll(clauses, w.guards), w.Transient
		}
	}
	return nil, false
}

// renameAll returns the clauses under the guards, as the solver names them. An
// unknown literal becomes the session's error, and a refutation to stop the solver.
func (s *Session) renameAll(clauses [][]Lit, guards []Lit) [][]Lit {
	batch := &s.consulted
	batch.lits, batch.clauses = batch.lits[:0], batch.clauses[:0]
	for _, clause := range clauses {
		if err := vet.Lits(len(s.renaming), clause...); err != nil {
			s.err = err
			return [][]Lit{nil}
		}
		start := len(batch.lits)
		for _, l := range clause {
			batch.lits = append(batch.lits, s.renaming.Lit(l))
		}
		for _, guard := range guards {
			batch.lits = append(batch.lits, s.renaming.Lit(-guard))
		}
		batch.clauses = append(batch.clauses, batch.lits[start:])
	}
	return batch.clauses
}

// A batch is space for clauses that is used again and again.
type batch struct {
	lits    []Lit
	clauses [][]Lit
}
