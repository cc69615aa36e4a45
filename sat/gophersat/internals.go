package gophersat

import (
	"fmt"
	"reflect"
	"sync"
	"unsafe"

	"github.com/crillab/gophersat/solver"
)

// This file is all that knows gophersat's unexported names. A release that
// renames a method fails to link, and one that changes a field fails to load.

//go:linkname propagate github.com/crillab/gophersat/solver.(*Solver).propagate
func propagate(s *solver.Solver, from, level int) (conflict *solver.Clause)

//go:linkname propagateUnit github.com/crillab/gophersat/solver.(*Solver).propagateUnit
func propagateUnit(s *solver.Solver, reason *solver.Clause, level int, l solver.Lit)

//go:linkname chooseLit github.com/crillab/gophersat/solver.(*Solver).chooseLit
func chooseLit(s *solver.Solver) solver.Lit

//go:linkname learnClause github.com/crillab/gophersat/solver.(*Solver).learnClause
func learnClause(s *solver.Solver, conflict *solver.Clause, level int) (*solver.Clause, solver.Lit)

//go:linkname addLearned github.com/crillab/gophersat/solver.(*Solver).addLearned
func addLearned(s *solver.Solver, c *solver.Clause)

//go:linkname reduceLearned github.com/crillab/gophersat/solver.(*Solver).reduceLearned
func reduceLearned(s *solver.Solver)

//go:linkname watchClause github.com/crillab/gophersat/solver.(*Solver).watchClause
func watchClause(s *solver.Solver, c *solver.Clause)

//go:linkname unlock github.com/crillab/gophersat/solver.(*Clause).unlock
func unlock(c *solver.Clause)

//go:linkname enqueue github.com/crillab/gophersat/solver.(*queue).insert
func enqueue(queue unsafe.Pointer, v int)

//go:linkname promote github.com/crillab/gophersat/solver.(*queue).decrease
func promote(queue unsafe.Pointer, v int)

// sharedBuffer guards the one buffer that all of gophersat's solvers use in learnClause.
var sharedBuffer sync.Mutex

// watcher mirrors an entry of gophersat's watch lists.
type watcher struct {
	_ solver.Lit
	_ *solver.Clause
}

// internals are views of a gophersat solver's state.
type internals struct {
	*solver.Solver
	trail    *[]solver.Lit
	binding  []int // by variable: its level, negative if it is false, 0 if open
	reason   []*solver.Clause
	phase    []bool
	activity []float64
	decay    *float64
	queue    unsafe.Pointer // the heap of variables by activity
	queuedAt []int          // by variable: its place in the heap, or -1
	binary   [][]watcher    // by literal
	long     [][]watcher
}

func newInternals(vars int) (internals, error) {
	s := solver.New(solver.ParseSliceNb(nil, vars))
	var err error
	at := func(kind string, path ...string) unsafe.Pointer {
		field := reflect.ValueOf(s).Elem()
		for _, name := range path {
			if field.Kind() == reflect.Struct {
				field = field.FieldByName(name)
			}
		}
		if !field.IsValid() || field.Type().String() != kind {
			err = fmt.Errorf("this release of gophersat has no field %v of type %s", path, kind)
			return unsafe.Pointer(new([]int))
		}
		return field.Addr().UnsafePointer()
	}
	return internals{
		Solver:   s,
		trail:    (*[]solver.Lit)(at("[]solver.Lit", "trail")),
		binding:  *(*[]int)(at("solver.Model", "model")),
		reason:   *(*[]*solver.Clause)(at("[]*solver.Clause", "reason")),
		phase:    *(*[]bool)(at("[]bool", "polarity")),
		activity: *(*[]float64)(at("[]float64", "activity")),
		decay:    (*float64)(at("float64", "varDecay")),
		queue:    at("solver.queue", "varQueue"),
		queuedAt: *(*[]int)(at("[]int", "varQueue", "indices")),
		binary:   *(*[][]watcher)(at("[][]solver.watcher", "wl", "wlistBin")),
		long:     *(*[][]watcher)(at("[][]solver.watcher", "wl", "wlist")),
	}, err
}
