package temporal

import (
	"cmp"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A Resource does at most Capacity units of work in each unit of time, if Cond
// is true. The network only checks that no window of time holds more work than
// that (Vilím's overload rule), a count that clauses take exponential time to make.
// The formula must state the limit itself.
type Resource struct {
	Cond     sat.Lit
	Capacity int
	Tasks    []Task
}

// A Task does Work within Length of the time Start + Offset, if Cond is true.
type Task struct {
	Cond                 sat.Lit
	Start                Point
	Offset, Length, Work int
}

// AddResource adds a resource.
func (n *Network) AddResource(r Resource) {
	for _, t := range r.Tasks {
		n.users[t.Start] = append(n.users[t.Start], len(n.resources))
	}
	n.resources = append(n.resources, r)
}

// A window is the time within which a task must run.
type window struct {
	opens, closes int
	*Task
}

// overloaded reports whether some tasks of r have too little time between them,
// and then clause says why.
func (p *propagator) overloaded(r Resource, holds func(sat.Lit) bool) bool {
	if !holds(r.Cond) {
		return false
	}
	p.windows = p.windows[:0]
	for i, t := range r.Tasks {
		if start := t.Start.node(); holds(t.Cond) {
			p.windows = append(p.windows, window{p.lower[start] + t.Offset, p.upper(start) + t.Offset + t.Length, &r.Tasks[i]})
		}
	}
	slices.SortFunc(p.windows, func(v, w window) int { return cmp.Compare(w.opens, v.opens) })
	for _, last := range p.windows {
		work := 0
		for i, w := range p.windows {
			if w.closes > last.closes {
				continue
			}
			// Dividing cannot overflow, but is too slow to do every time.
			work += w.Work
			if work > last.closes-w.opens && (work-1)/r.Capacity >= last.closes-w.opens {
				p.explainOverload(r, p.windows[:i+1], last.closes, (work-1)/r.Capacity)
				return true
			}
		}
	}
	return false
}

// explainOverload blames the windows that close by closes for all lying within
// the given length of time.
func (p *propagator) explainOverload(r Resource, windows []window, closes, length int) {
	opens := windows[len(windows)-1].opens
	opens -= (length - (closes - opens)) / 2
	p.clause = p.clause[:0]
	p.blame(r.Cond)
	for _, w := range windows {
		if w.closes <= closes {
			p.blame(w.Cond)
			p.explain(w.Start.node(), opens-w.Offset)
			p.explain(w.Start.node().negated(), w.Offset+w.Length-opens-length)
		}
	}
}
