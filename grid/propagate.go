package grid

import (
	"context"
	"slices"
)

// narrow is the most open spots that a constraint can have for each of their marks to be tried against it.
const narrow = 24

// A propagator strikes the marks that a single constraint is judged to forbid.
type propagator struct {
	*Marks
	ctx      context.Context
	watchers [][]*watched  // by spot
	queues   [2][]*watched // the narrow constraints, and then the wide
	blames   []int         // by spot, how often a wide constraint failed there
	trail    []change
	judged   int
}

// A watched constraint is judged again whenever one of its spots changes.
type watched struct {
	judge    func(*Marks) bool
	spots    []int32
	wide     int // 1 or 0
	queued   bool
	failures int
}

type change struct {
	spot   int32
	before Set
}

func newPropagator(ctx context.Context, m *Marks, rules []Rule) *propagator {
	p := &propagator{Marks: m, ctx: ctx, watchers: make([][]*watched, len(m.sets)), blames: make([]int, len(m.sets))}
	for _, rule := range rules {
		for c := range m.constraints(rule) {
			p.watch(c)
		}
	}
	return p
}

func (p *propagator) watch(c Constraint) {
	w := &watched{judge: c.Judge}
	for _, place := range c.Places {
		spot := p.spot(place)
		if others := p.watchers[spot]; p.sets[spot].open() && (len(others) == 0 || others[len(others)-1] != w) {
			w.spots, p.watchers[spot] = append(w.spots, spot), append(others, w)
		}
	}
	if len(w.spots) > narrow {
		w.wide = 1
	}
	p.enqueue(w)
}

func (p *propagator) enqueue(w *watched) {
	if !w.queued {
		w.queued, p.queues[w.wide] = true, append(p.queues[w.wide], w)
	}
}

// assume leaves a spot just some marks, propagates, and reports whether all is still well.
func (p *propagator) assume(spot int32, marks Set) bool {
	if marks == 0 {
		return false
	}
	p.restrict(spot, marks)
	return p.propagate()
}

func (p *propagator) restrict(spot int32, marks Set) {
	p.trail = append(p.trail, change{spot, p.sets[spot]})
	p.sets[spot] = marks
	for _, w := range p.watchers[spot] {
		p.enqueue(w)
	}
}

func (p *propagator) undo(length int) {
	for _, c := range slices.Backward(p.trail[length:]) {
		p.sets[c.spot] = c.before
	}
	p.trail = p.trail[:length]
}

// propagate empties the queues. After a failure it does so without judging.
func (p *propagator) propagate() bool {
	ok := true
	for w := p.next(); w != nil; w = p.next() {
		p.blamed = p.blamed[:0]
		if ok && !p.revise(w) {
			ok = false
			p.recordFailure(w)
		}
	}
	return ok
}

func (p *propagator) next() *watched {
	for i, queue := range p.queues {
		if len(queue) > 0 {
			w := queue[len(queue)-1]
			w.queued, p.queues[i] = false, queue[:len(queue)-1]
			return w
		}
	}
	return nil
}

// revise judges a constraint and, unless it is wide, each mark of each of its
// spots. Once the context is done, it fails.
func (p *propagator) revise(w *watched) bool {
	const pollEvery = 64
	p.judged++
	stopped := (w.wide == 1 || p.judged%pollEvery == 0) && p.ctx.Err() != nil
	if stopped || !w.judge(p.Marks) {
		return false
	}
	if w.wide == 1 {
		return true
	}
	for _, spot := range w.spots {
		if !p.sets[spot].open() {
			continue
		}
		switch allowed := p.allowed(w, spot); allowed {
		case 0:
			return false
		case p.sets[spot]:
		default:
			p.restrict(spot, allowed)
		}
	}
	return true
}

func (p *propagator) allowed(w *watched, spot int32) (allowed Set) {
	all := p.sets[spot]
	for mark := range all.All() {
		p.sets[spot] = Only(mark)
		if w.judge(p.Marks) {
			allowed |= Only(mark)
		}
	}
	p.sets[spot] = all
	return allowed
}

func (p *propagator) recordFailure(w *watched) {
	if w.wide == 0 {
		w.failures++
		return
	}
	for _, place := range p.blamed {
		p.blames[p.spot(place)]++
		for _, d := range Directions {
			p.blames[p.spot(place.Side(d))]++
		}
	}
}

// weight grows with the failures of a spot's narrow constraints, and with the blame
// of wide ones, so that the search stays where the trouble is (Boussemart and others 2004).
func (p *propagator) weight(spot int32) float64 {
	weight := 1 + p.blames[spot]
	for _, w := range p.watchers[spot] {
		weight += w.failures
	}
	return float64(weight)
}
