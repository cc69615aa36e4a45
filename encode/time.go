package encode

// Times. An integer that starts an interval, or is compared with one that does
// before any other use, is a point in a network of difference constraints, which
// is propagated during the search. It gets a literal only for each bound that the
// model asks about. Any other integer is tied to a point by the literals it has.

import (
	"maps"
	"slices"

	"github.com/cluesat/cluesat/encode/internal/temporal"
	"github.com/cluesat/cluesat/sat"
)

// maxSteps is the most values of a time that get a literal each for the sake of a sum.
const maxSteps = 1 << 16

// A timeline is the network of a model, with the points that its integers have.
type timeline struct {
	*temporal.Network
	times  []*instant
	points map[number]temporal.Point // of the integers that are not instants
}

// An instant is a number that lives in the network.
type instant struct {
	b      *Builder
	point  temporal.Point
	span   int
	values map[int]sat.Lit
	steps  map[int]sat.Lit
	sum    []sat.Term // nil until it is asked for
}

func (x Int) isTime() bool {
	_, is := x.representation().(*instant)
	return is
}

// areTimes reports whether x and y are to be compared in the network. Under [Solve]
// that also goes for two long ranges that have had no other use, as start times have.
func (b *Builder) areTimes(x, y Int) bool {
	const shortestHorizon = 1 << 7
	unusedAndLong := func(x Int) bool {
		_, unused := x.representation().(*adaptive)
		return unused && x.span >= shortestHorizon
	}
	return x.isTime() || y.isTime() || b.settings.solving && unusedAndLong(x) && unusedAndLong(y)
}

// point returns the point of x less its least value.
func (b *Builder) point(x Int) temporal.Point {
	defer b.resume(b.suspend())
	if b.timeline == nil {
		b.timeline = &timeline{Network: temporal.New(), points: map[number]temporal.Point{}}
	}
	switch rep := x.representation().(type) {
	case nil:
		return temporal.Origin
	case *instant:
		return rep.point
	case *adaptive:
		t := &instant{b: b, point: b.timeline.NewPoint(x.span), span: x.span, values: map[int]sat.Lit{}, steps: map[int]sat.Lit{}}
		rep.chosen, b.timeline.times = t, append(b.timeline.times, t)
		return t.point
	default:
		if _, tied := b.timeline.points[rep]; !tied {
			b.timeline.points[rep] = b.tie(x.Plus(-x.least))
		}
		return b.timeline.points[rep]
	}
}

// tie returns a new point that equals x, which starts from 0.
func (b *Builder) tie(x Int) temporal.Point {
	p := b.timeline.NewPoint(x.span)
	if x.wide() && len(x.Sum().Terms) < x.span { // in binary
		b.timeline.equate(p, x.Sum().Normal())
		return p
	}
	for v := 1; v <= x.span; v++ {
		b.timeline.Mark(x.AtLeast(v), p, v)
	}
	return p
}

// equate makes p equal a normal sum, through a point for each partial sum.
func (t *timeline) equate(p temporal.Point, sum sat.Sum) {
	last, reach := temporal.Origin, 0
	for _, term := range sum.Terms {
		reach += term.Weight
		next := t.NewPoint(reach)
		t.Require(sat.True, last, next, 0)
		t.Require(sat.True, next, last, -term.Weight)
		t.Require(term.Lit, last, next, term.Weight)
		t.Require(-term.Lit, next, last, 0)
		last = next
	}
	t.Require(sat.True, last, p, sum.Base)
	t.Require(sat.True, p, last, -sum.Base)
}

// precedeIf is lessEqIf by way of the network.
func (b *Builder) precedeIf(cond sat.Lit, x, y Int) {
	const literalsAnArc = 16
	b.terms += literalsAnArc
	b.step()
	from, to := b.point(x), b.point(y)
	b.timeline.Require(b.And(cond, b.guard), from, to, x.least-y.least)
}

func (x *instant) is(v int) sat.Lit {
	if x.values[v] == 0 {
		whole := Int{0, x.span, x}
		x.values[v] = x.b.And(whole.AtLeast(v), whole.AtMost(v))
	}
	return x.values[v]
}

func (x *instant) atLeast(v int) sat.Lit {
	if x.steps[v] == 0 {
		x.steps[v] = x.b.Bool()
		x.b.timeline.Mark(x.steps[v], x.point, v)
	}
	return x.steps[v]
}

func (x *instant) terms() []sat.Term {
	switch {
	case x.sum != nil:
	case x.span < maxSteps:
		for v := 1; v <= x.span; v++ {
			x.sum = append(x.sum, sat.Term{Weight: 1, Lit: x.atLeast(v)})
		}
	default:
		x.sum = x.b.binaryInt(0, x.span).Sum().Terms
		x.b.timeline.equate(x.point, sat.Sum{Terms: x.sum})
	}
	return slices.Clone(x.sum)
}

// settle gives x variables that hold its value, unless a sum has done so. If they
// would be many, they are bits that are only filled in once a model is found.
func (x *instant) settle() {
	if x.sum == nil && x.span >= maxSummand {
		digits := x.b.binaryInt(0, x.span).rep.(*binary)
		x.b.timeline.ReadOut(x.point, digits.bits)
		x.sum = digits.terms()
	}
	x.terms()
	values := slices.Sorted(maps.Keys(x.steps))
	for i := 1; i < len(values); i++ {
		x.b.Implies(x.steps[values[i]], x.steps[values[i-1]])
	}
}
