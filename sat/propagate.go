package sat

import "context"

// A propagation works out what a formula's unit clauses and tight bounds force,
// in time linear in the formula's size.
type propagation struct {
	f        *Formula
	value    []int8 // by variable: 1, -1, or 0 while it is open
	queue    []Lit
	conflict bool

	open      []int32 // by clause, its literals not yet known to be false
	slack     []slack // by Linear
	inClauses buckets[uint32]
	inLinears buckets[termIndex]
}

// slack is the weight that a Linear can still lose, and still gain.
type slack struct{ lose, gain, heaviest int }

type termIndex struct{ linear, term uint32 }

// propagate returns the forced value of each variable, or nil if they clash.
func propagate(ctx context.Context, f *Formula, units []Lit) ([]int8, error) {
	p := propagation{f: f, value: make([]int8, f.Vars+1), slack: make([]slack, len(f.Linears))}
	for _, l := range units {
		p.assign(l)
	}
	for clause := range f.Clauses() {
		if len(clause) <= 1 {
			p.assignLast(clause)
		}
	}
	for i, c := range f.Linears {
		p.slack[i] = slack{lose: c.Total() - c.Min, gain: c.Max, heaviest: MaxWeight}
		p.tighten(uint32(i))
	}
	if len(p.queue) > 0 && !p.conflict {
		p.index(ctx)
	}
	for head := 0; head < len(p.queue) && !p.conflict; head++ {
		if head%pollEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		p.follow(p.queue[head])
	}
	if p.conflict {
		return nil, nil
	}
	return p.value, nil
}

// pollEvery is how many small steps pass between looks at the context.
const pollEvery = 1 << 14

func (p *propagation) valueOf(l Lit) int8 {
	if l < 0 {
		return -p.value[-l]
	}
	return p.value[l]
}

func (p *propagation) assign(l Lit) {
	switch {
	case l == True:
	case l == False || p.valueOf(l) < 0:
		p.conflict = true
	case p.valueOf(l) == 0:
		p.value[l.Var()] = int8(l / Lit(l.Var()))
		p.queue = append(p.queue, l)
	}
}

// assignLast makes true the one literal of clause that is not false.
func (p *propagation) assignLast(clause []Lit) {
	for _, l := range clause {
		if p.valueOf(l) >= 0 {
			p.assign(l)
			return
		}
	}
	p.conflict = true
}

func (p *propagation) follow(l Lit) {
	for _, i := range p.inClauses.at(slot(-l)) {
		p.open[i]--
		if p.open[i] == 1 {
			p.assignLast(p.f.clause(i))
		}
	}
	for _, at := range p.inLinears.at(l.Var()) {
		if t := p.f.Linears[at.linear].Terms[at.term]; t.Lit == l {
			p.slack[at.linear].gain -= t.Weight
		} else {
			p.slack[at.linear].lose -= t.Weight
		}
		p.tighten(at.linear)
	}
}

// tighten fixes the open terms of a Linear that outweigh its slack.
func (p *propagation) tighten(i uint32) {
	s := &p.slack[i]
	if s.lose < 0 || s.gain < 0 {
		p.conflict = true
		return
	}
	if s.heaviest <= min(s.lose, s.gain) {
		return
	}
	s.heaviest = 0
	for _, t := range p.f.Linears[i].Terms {
		switch {
		case p.valueOf(t.Lit) != 0:
		case t.Weight > s.lose:
			p.assign(t.Lit)
		case t.Weight > s.gain:
			p.assign(-t.Lit)
		default:
			s.heaviest = max(s.heaviest, t.Weight)
		}
	}
}

// index finds where each literal occurs. It stops short if ctx is cancelled.
func (p *propagation) index(ctx context.Context) {
	f := p.f
	p.open = make([]int32, len(f.ends))
	p.inClauses = newBuckets[uint32](2*f.Vars + 2)
	p.inLinears = newBuckets[termIndex](f.Vars + 1)
	for _, l := range f.lits {
		p.inClauses.reserve(slot(l))
	}
	for _, c := range f.Linears {
		for _, t := range c.Terms {
			p.inLinears.reserve(t.Lit.Var())
		}
	}
	p.inClauses.allocate()
	p.inLinears.allocate()
	for i := range uint32(len(f.ends)) {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return
		}
		clause := f.clause(i)
		p.open[i] = int32(len(clause))
		for _, l := range clause {
			p.inClauses.put(slot(l), i)
		}
	}
	for i, c := range f.Linears {
		for j, t := range c.Terms {
			p.inLinears.put(t.Lit.Var(), termIndex{uint32(i), uint32(j)})
		}
	}
}

func slot(l Lit) int { return 2*l.Var() + int(uint32(l)>>31) }

// buckets are lists of known lengths in one array: reserve a place for each
// item, allocate, then put each item.
type buckets[T any] struct {
	start []uint32
	items []T
}

func newBuckets[T any](n int) buckets[T] { return buckets[T]{start: make([]uint32, n+1)} }

func (b *buckets[T]) reserve(key int) { b.start[key]++ }

func (b *buckets[T]) allocate() {
	for i := 1; i < len(b.start); i++ {
		b.start[i] += b.start[i-1]
	}
	b.items = make([]T, b.start[len(b.start)-1])
}

func (b *buckets[T]) put(key int, item T) {
	b.start[key]--
	b.items[b.start[key]] = item
}

func (b *buckets[T]) at(key int) []T { return b.items[b.start[key]:b.start[key+1]] }
