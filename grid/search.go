package grid

import (
	"context"
	"iter"
	"slices"
)

// A search is backtracking over the constraints' judgements, which are all that it
// knows of a genre. At each node it probes: it tries each open mark, and strikes
// those that propagation refutes. It then branches on the spot whose marks led to
// the most, as look-ahead SAT solvers do (Li and Anbulagan 1997).
type search struct{ *propagator }

// answers yields the board's solutions, by way of their normal forms if the genre has those.
func (b *Board) answers(ctx context.Context) iter.Seq2[*Marks, error] {
	normal := b.Genre.Normal
	if normal == nil {
		return b.Start().solutions(ctx, b.Genre.rules())
	}
	return func(yield func(*Marks, error) bool) {
		for form, err := range b.Start().solutions(ctx, append(b.Genre.rules(), normal.Rule)) {
			if err != nil {
				yield(nil, err)
				return
			}
			for member := range normal.Family(form) {
				if err := ctx.Err(); !yield(member, err) || err != nil {
					return
				}
			}
		}
	}
}

// solutions yields each way to finish the marks that keeps the rules, without SAT.
func (m *Marks) solutions(ctx context.Context, rules []Rule) iter.Seq2[*Marks, error] {
	return func(yield func(*Marks, error) bool) {
		s := search{newPropagator(ctx, m.Clone(), rules)}
		going := true
		if s.propagate() {
			s.explore(func() bool {
				going = yield(s.Clone(), nil)
				return going
			})
		}
		if going && ctx.Err() != nil {
			yield(nil, ctx.Err())
		}
	}
}

// explore calls found at each solution, and reports whether the search is to go on.
func (s search) explore(found func() bool) bool {
	spot, consistent := s.choose()
	switch {
	case s.ctx.Err() != nil:
		return false
	case !consistent:
		return true
	case spot == 0:
		return found()
	}
	for mark := range s.sets[spot].All() {
		before := len(s.trail)
		if s.assume(spot, Only(mark)) && !s.explore(found) {
			return false
		}
		s.undo(before)
	}
	return true
}

// choose returns the spot to branch on, which is 0 if all are decided.
func (s search) choose() (spot int32, consistent bool) {
	if s.Genre.Sweep {
		return int32(max(slices.IndexFunc(s.sets, Set.open), 0)), true
	}
	return s.lookAhead()
}

// lookAhead is choose by probing, until no mark can be struck.
func (s search) lookAhead() (best int32, consistent bool) {
	for struck := true; struck; {
		struck, best = false, 0
		bestScore := 0.0
		for spot := range int32(len(s.sets)) {
			if !s.sets[spot].open() {
				continue
			}
			viable, score := s.probe(spot)
			if viable != s.sets[spot] {
				struck = true
				if !s.assume(spot, viable) {
					return 0, false
				}
			} else if score > bestScore {
				best, bestScore = spot, score
			}
		}
	}
	return best, !slices.Contains(s.sets[1:], 0)
}

// probe returns the marks of a spot that propagation does not refute, and a score
// that is higher the less of the search would be left after branching on them.
func (s search) probe(spot int32) (viable Set, score float64) {
	left := 0.0
	for mark := range s.sets[spot].All() {
		before := len(s.trail)
		if s.assume(spot, Only(mark)) {
			viable |= Only(mark)
			left += 1 / float64(len(s.trail)-before)
		}
		s.undo(before)
	}
	return viable, s.weight(spot) / left
}
