package encode

// Scheduling. Each pair of intervals gets a literal for the order in which they
// run (Crawford and Baker 1994). A cumulative resource is checked at the start of
// each interval, where its load rises (Schutt and others 2009), so n intervals take
// O(n²) literals however long the horizon is. The network of times adds the
// counting argument that a window of time can hold only so much work.

import (
	"cmp"
	"math"

	"github.com/cluesat/cluesat/encode/internal/temporal"
	"github.com/cluesat/cluesat/sat"
)

// An Interval is the time from Start up to, but not including, Start + Length.
type Interval struct {
	Start  Int
	Length int

	// If, unless it is zero, makes the interval take up time only if it is true.
	If sat.Lit
}

// Interval returns a new interval of the given length, which starts at earliest
// or later and ends by deadline.
func (b *Builder) Interval(length, earliest, deadline int) Interval {
	if length < 0 || length > maxInt {
		b.Failf("an interval cannot have the length %d", length)
	}
	if deadline < earliest+length {
		b.Clause()
	}
	start := b.Int(earliest, max(earliest, deadline-length))
	if !b.Complete() {
		b.point(start)
	}
	return Interval{Start: start, Length: length}
}

// End returns the time at which the interval is over.
func (v Interval) End() Int { return v.Start.Plus(v.Length) }

func (v Interval) present() sat.Lit { return cmp.Or(v.If, sat.True) }

// NoOverlap requires that no two of the intervals share any time.
func (b *Builder) NoOverlap(intervals ...Interval) {
	demands := make([]int, len(intervals))
	for i := range demands {
		demands[i] = 1
	}
	b.Cumulative(1, intervals, demands)
}

// Cumulative requires that at any time the demands of the intervals that are
// running add up to at most capacity.
func (b *Builder) Cumulative(capacity int, intervals []Interval, demands []int) {
	tasks := b.tasks(capacity, intervals, demands)
	if !b.Complete() && len(tasks) > 2 {
		b.limitWork(capacity, tasks)
	}
	loads := make([]sat.Sum, len(tasks)) // of the others, as each starts
	for i, t := range tasks {
		for j, u := range tasks[:i] {
			if t.demand+u.demand > capacity {
				b.apart(u.Interval, t.Interval)
				continue
			}
			tCovers, uCovers := b.covering(t.Interval, u.Interval)
			loads[j].Add(t.demand, tCovers)
			loads[i].Add(u.demand, uCovers)
		}
	}
	for i, t := range tasks {
		b.BetweenIf(t.present(), loads[i], math.MinInt, capacity-t.demand)
	}
}

type task struct {
	Interval
	demand int
}

// tasks returns the intervals that use some of a resource and fit on it, and
// rules out those that do not fit.
func (b *Builder) tasks(capacity int, intervals []Interval, demands []int) (tasks []task) {
	if len(demands) != len(intervals) || capacity < 0 {
		b.Failf("a resource has %d demands for %d intervals, and the capacity %d", len(demands), len(intervals), capacity)
	}
	work := 0.0
	for i, v := range intervals {
		work += float64(v.Length) * float64(demands[i])
		switch {
		case v.Length < 0 || demands[i] < 0 || work > maxInt:
			b.Failf("an interval cannot have the length %d and the demand %d", v.Length, demands[i])
		case v.Length == 0 || demands[i] == 0:
		case demands[i] > capacity:
			b.Clause(-v.present())
		default:
			tasks = append(tasks, task{v, demands[i]})
		}
	}
	return tasks
}

func (b *Builder) limitWork(capacity int, tasks []task) {
	r := temporal.Resource{Cond: b.guard, Capacity: capacity}
	for _, t := range tasks {
		r.Tasks = append(r.Tasks, temporal.Task{
			Cond: t.present(), Start: b.point(t.Start), Offset: t.Start.least, Length: t.Length, Work: t.Length * t.demand,
		})
	}
	b.timeline.AddResource(r)
}

// apart requires that one of the intervals end before the other starts.
func (b *Builder) apart(v, w Interval) {
	if v.End().Max() <= w.Start.Min() || w.End().Max() <= v.Start.Min() {
		return
	}
	wFirst := b.Bool()
	vFirst := -wFirst
	if v.If != 0 || w.If != 0 { // if one is absent, neither is first
		vFirst = b.Bool()
		b.Clause(-v.present(), -w.present(), vFirst, wFirst)
		b.Clause(-vFirst, -wFirst)
		for _, first := range [...]sat.Lit{vFirst, wFirst} {
			b.Implies(first, v.present())
			b.Implies(first, w.present())
		}
	}
	b.lessEqIf(vFirst, v.End(), w.Start)
	b.lessEqIf(wFirst, w.End(), v.Start)
}

// covering returns whether each of two intervals is running when the other starts.
func (b *Builder) covering(v, w Interval) (vCovers, wCovers sat.Lit) {
	vFirst, wFirst := b.IsLessEq(v.Start, w.Start), b.IsLessEq(w.Start, v.Start)
	vOver, wOver := b.IsLessEq(v.End(), w.Start), b.IsLessEq(w.End(), v.Start)
	b.Clause(vFirst, wFirst)
	b.Implies(vOver, -wFirst)
	b.Implies(wOver, -vFirst)
	return b.And(v.present(), vFirst, -vOver), b.And(w.present(), wFirst, -wOver)
}
