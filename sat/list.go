package sat

import (
	"context"
	"errors"
	"iter"
	"slices"
)

// Models yields one model of f for each assignment to its shown variables that
// has any. It ignores objectives. An error, if there is one, comes last.
//
// Time for each answer and memory stay flat. An [Incremental] solver sees to that
// itself. Any other gets a blocking clause for each answer, and once it has collected
// many it gives way to two fresh ones, each for half of the space.
func Models(ctx context.Context, backend Backend, f *Formula) iter.Seq2[Model, error] {
	return func(yield func(Model, error) bool) {
		err := f.Validate()
		if err == nil {
			l := lister{backend: backend, f: f, shown: f.Shown()}
			l.visit = func(m Model) bool { return yield(m, nil) }
			err = l.divide(ctx, nil, f.Cases)
		}
		if err != nil && !errors.Is(err, errEnough) {
			yield(nil, err)
		}
	}
}

var errEnough = errors.New("no more models are wanted")

type lister struct {
	backend Backend
	f       *Formula
	shown   []Lit
	visit   func(Model) bool
	crew    *crew // nil for one goroutine
}

// A region is the part of the space in which a cube of literals holds.
type region struct {
	cube []Lit
	seen [][]bool // its answers so far, as values of the shown variables
}

// divide lists the models in which cube holds, case by case.
func (l *lister) divide(ctx context.Context, cube []Lit, cases [][]Lit) error {
	if len(cases) == 0 {
		return l.list(ctx, region{cube: cube})
	}
	values, err := propagate(ctx, l.f, cube)
	if values == nil {
		return err
	}
	for _, first := range append(slices.Clip(cases[0]), True) {
		if first == False || first != True && int(values[first.Var()])*int(first) < 0 {
			continue
		}
		narrower := append(slices.Clone(cube), first)
		work := func() error { return l.divide(ctx, narrower, cases[1:]) }
		if !l.crew.offer(work) {
			if err := work(); err != nil {
				return err
			}
		}
		cube = append(slices.Clip(cube), -first)
	}
	return nil
}

func (l *lister) list(ctx context.Context, r region) error {
	crowded, err := l.drain(ctx, &r)
	if !crowded {
		return err
	}
	first, second := l.split(r)
	if !l.crew.offer(func() error { return l.list(ctx, first) }) {
		if err := l.list(ctx, first); err != nil {
			return err
		}
	}
	return l.list(ctx, second)
}

// drain visits the unseen answers of r, until none is left or r is crowded.
func (l *lister) drain(ctx context.Context, r *region) (crowded bool, err error) {
	s, err := startSearch(ctx, l.backend, l.f, r.cube)
	if err != nil {
		return false, err
	}
	clause := make([]Lit, len(l.shown))
	block := func(answer []bool) {
		for i, v := range l.shown {
			clause[i] = v
			if answer[i] {
				clause[i] = -v
			}
		}
		s.exclude(clause)
	}
	for _, answer := range r.seen {
		block(answer)
	}
	// A hard formula has few answers, and blocking clauses leave its search free to
	// restart. One that is hard without its repairs needs blocking clauses too.
	const plentiful = 16
	for unrepaired := 0; !l.crowded(len(r.seen)); {
		if unrepaired >= plentiful && s.isIncremental() && !l.crew.isShared() {
			return false, l.exhaust(ctx, s)
		}
		m, err := s.next(ctx)
		if m == nil {
			return false, err
		}
		answer := make([]bool, len(l.shown))
		for i, v := range l.shown {
			answer[i] = m.Holds(v)
		}
		if !l.visit(m) {
			return false, errEnough
		}
		r.seen = append(r.seen, answer)
		block(answer)
		if !s.repaired {
			unrepaired++
		}
	}
	return true, nil
}

// exhaust visits the rest of the answers, and leaves it to the solver to keep track.
func (l *lister) exhaust(ctx context.Context, s *Session) error {
	s.exhausting = true
	open := slices.DeleteFunc(s.renaming.Lits(l.shown), Lit.IsConst)
	clause := make([]Lit, len(open))
	for {
		m, err := s.next(ctx)
		if m == nil {
			return err
		}
		inSolver := s.solver.Model()
		for i, v := range open {
			clause[i] = -inSolver.Pick(v)
		}
		if !l.visit(m) {
			return errEnough
		}
		s.solver.Block(clause...)
	}
}

func (l *lister) crowded(answers int) bool {
	const (
		worthSharing = 16
		maxClauses   = 400
		maxLiterals  = 4 << 20
	)
	return answers >= worthSharing &&
		(answers >= maxClauses || answers*len(l.shown) >= maxLiterals || l.crew.hasIdle())
}

// split cuts r along the variable that divides its seen answers most evenly.
func (l *lister) split(r region) (yes, no region) {
	lean := make([]int, len(l.shown))
	for _, answer := range r.seen {
		for i, value := range answer {
			if value {
				lean[i] += 2
			}
		}
	}
	for i := range lean {
		lean[i] = magnitude(lean[i] - len(r.seen))
	}
	pivot := slices.Index(lean, slices.Min(lean))
	yes.cube = append(slices.Clone(r.cube), l.shown[pivot])
	no.cube = append(slices.Clone(r.cube), -l.shown[pivot])
	for _, answer := range r.seen {
		if answer[pivot] {
			yes.seen = append(yes.seen, answer)
		} else {
			no.seen = append(no.seen, answer)
		}
	}
	return yes, no
}
