package encode

import (
	"context"
	"errors"
	"math"

	"github.com/cluesat/cluesat/sat"
)

// An encoder spells out a simplified bound.
type encoder func(*writer, bound)

// A writer takes the variables and clauses that encoders make. While measuring
// it only counts them, so that each encoding is its own size estimate.
type writer struct {
	ctx       context.Context
	f         *sat.Formula
	groups    []membership // by variable; built on first use
	measuring bool

	size     size
	budget   int // the cost at which to give up
	nextLook int // the cost at which to look at the budget and the context

	lits stack[sat.Lit]
	ints stack[int]
}

type size struct{ literals, vars int }

// varCost is what a variable counts for, in literals. It is about the ratio of
// the memory that gophersat gives to each.
const varCost = 24

func (s size) cost() int { return s.literals + varCost*s.vars }

var errOverBudget = errors.New("over budget")

// measure returns the size of c under an encoding, or false as soon as it is
// sure to cost more than budget.
func (w *writer) measure(encode encoder, c bound, budget int) (size, bool) {
	w.measuring, w.size, w.budget, w.nextLook = true, size{}, budget, 0
	err := catch(func() { w.do(job{c, encode}) })
	if err != nil && !errors.Is(err, errOverBudget) {
		panic(abort{err})
	}
	return w.size, err == nil
}

func (w *writer) write(jobs []job) error {
	w.measuring, w.size, w.budget, w.nextLook = false, size{}, math.MaxInt, 0
	return catch(func() {
		for _, j := range jobs {
			w.do(j)
		}
	})
}

func (w *writer) do(j job) {
	w.lits.release(0)
	w.ints.release(0)
	j.encode(w, j.bound)
}

// vars returns the first of n new variables, which are consecutive.
func (w *writer) vars(n int) sat.Lit {
	w.size.vars += n
	w.check()
	if w.measuring {
		// Any number will do that no other literal has.
		return sat.Lit(w.f.Vars + w.size.vars - n + 1)
	}
	w.f.Vars += n
	return sat.Lit(w.f.Vars - n + 1)
}

func (w *writer) clause(lits ...sat.Lit) {
	n := len(lits)
	for _, l := range lits {
		if l == sat.True {
			return
		}
		if l == sat.False {
			n--
		}
	}
	w.size.literals += n
	w.check()
	if !w.measuring {
		w.f.Add(lits...)
	}
}

func (w *writer) check() {
	if w.size.cost() >= w.nextLook {
		w.foresee(0)
	}
}

// foresee gives up if the budget has no room for that much more. Encoders call it
// before work that makes no clauses yet.
func (w *writer) foresee(cost int) {
	const lookEvery = 1 << 16
	if cost > w.budget-w.size.cost() {
		panic(abort{errOverBudget})
	}
	w.poll()
	w.nextLook = min(w.size.cost()+lookEvery, w.budget)
}

func (w *writer) poll() {
	if err := w.ctx.Err(); err != nil {
		panic(abort{err})
	}
}

// excuse returns a literal that can be true only if one of c's excuses is.
func (w *writer) excuse(c bound) sat.Lit {
	switch len(c.excuses) {
	case 0:
		return sat.False
	case 1:
		return c.excuses[0]
	}
	excuse := w.vars(1)
	w.clause(append(append(w.lits.take(len(c.excuses) + 1)[:0], c.excuses...), -excuse)...)
	return excuse
}

// literals returns the literals of c's terms, in scratch space.
func (w *writer) literals(c bound) []sat.Lit {
	lits := w.lits.take(len(c.terms))
	for i, t := range c.terms {
		lits[i] = t.Lit
	}
	return lits
}

// A stack hands out scratch slices that last until they are released.
type stack[T any] struct {
	room []T
	used int
}

// take returns n elements, which hold whatever was there before.
func (s *stack[T]) take(n int) []T {
	s.used += n
	if s.used > len(s.room) {
		s.room = make([]T, 2*s.used) // slices still in use keep the old array
	}
	return s.room[s.used-n : s.used : s.used]
}

// release takes back all that was handed out since s.used was mark.
func (s *stack[T]) release(mark int) { s.used = mark }
