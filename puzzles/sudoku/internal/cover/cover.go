// Package cover solves exact cover problems by clause learning (CDCL). Large sudoku
// need it: from 25×25 on, plain backtracking repeats one failure for hours.
//
// The search follows MiniSat (Eén and Sörensson, 2003), except that "at most
// one option covers this item" is propagated directly, with no clauses.
package cover

import (
	"context"

	"github.com/cluesat/cluesat/internal/cdcl"
)

// An Option names the four items that it covers. In a sudoku these are a cell,
// and a digit in a row, in a column and in a box.
type Option [4]int32

// A Problem asks for options that cover each of the items 0 to Items-1 once.
type Problem struct {
	Items   int
	Options []Option
	// Budget, unless it is 0, is the most conflicts that the search may meet
	// before it fails with budget.ErrSpent.
	Budget int
}

// A literal is twice an option's index, plus one if it rules the option out.
type literal int32

func chosen(option int32) literal { return literal(2 * option) }
func (l literal) not() literal    { return l ^ 1 }
func (l literal) option() int32   { return int32(l >> 1) }
func (l literal) isChoice() bool  { return l&1 == 0 }

type truth int8

const (
	unset truth = iota
	holds
	fails
)

type solver struct {
	Problem
	covering [][]literal // by item, the choices that cover it

	value      []truth // by literal
	level      []int32 // by option
	reason     []reason
	trail      []literal
	propagated int   // how much of the trail has been propagated
	levelStart []int // where each level after the root starts in the trail

	clauses
	analysis
	order     cdcl.VSIDS
	phase     []literal // by option, the value to try first
	path      []step
	conflicts int
}

// A step narrows the search to the solutions in which its literal holds. Once
// those are listed it is flipped, so that no clause has to block them.
type step struct {
	literal
	flipped bool
}

// Solve calls found with the options of each solution until it returns false.
// The slice that it is given is reused.
func (p Problem) Solve(ctx context.Context, found func(options []int32) bool) error {
	return newSolver(p).list(ctx, found)
}

func (s *solver) list(ctx context.Context, found func(options []int32) bool) error {
	if !s.requireItems() {
		return nil
	}
	var options []int32
	for {
		solved, err := s.search(ctx)
		if err != nil {
			return err
		}
		if solved {
			options = options[:0]
			for _, l := range s.trail {
				if l.isChoice() {
					options = append(options, l.option())
				}
			}
			if !found(options) {
				return nil
			}
			for _, start := range s.levelStart[len(s.path):] {
				s.path = append(s.path, step{literal: s.trail[start]})
			}
		}
		if !s.nextBranch() {
			return nil
		}
		s.forget() // a search between two solutions is seldom long enough to restart
	}
}

func newSolver(p Problem) *solver {
	n := len(p.Options)
	s := &solver{
		Problem:  p,
		covering: make([][]literal, p.Items),
		value:    make([]truth, 2*n),
		level:    make([]int32, n),
		reason:   make([]reason, n),
		trail:    make([]literal, 0, n),
		clauses:  clauses{watches: make([][]watch, 2*n)},
		analysis: analysis{seen: make([]bool, n), levelSeen: make([]int, n+2)},
		order:    cdcl.NewVSIDS(n, decay),
		phase:    make([]literal, n),
	}
	sizes := make([]int, p.Items)
	for _, items := range p.Options {
		for _, item := range items {
			sizes[item]++
		}
	}
	space := make([]literal, 4*n)
	for item, size := range sizes {
		s.covering[item], space = space[:0:size], space[size:]
	}
	for option, items := range p.Options {
		s.order.Admit(int32(option), 0)
		s.order.Restore(int32(option))
		s.phase[option] = chosen(int32(option))
		for _, item := range items {
			s.covering[item] = append(s.covering[item], chosen(int32(option)))
		}
	}
	return s
}

// requireItems says that each item is covered, and fails if one cannot be.
func (s *solver) requireItems() bool {
	for _, choices := range s.covering {
		switch {
		case len(choices) == 0:
			return false
		case len(choices) > 1:
			s.addClause(choices, 0)
		case s.value[choices[0]] == unset:
			s.assign(choices[0], decided)
		}
	}
	return true
}

// nextBranch flips the last step that can be, and fails when none is left.
func (s *solver) nextBranch() bool {
	for len(s.path) > 0 && s.path[len(s.path)-1].flipped {
		s.path = s.path[:len(s.path)-1]
	}
	if len(s.path) == 0 {
		return false
	}
	last := len(s.path) - 1
	s.path[last] = step{s.path[last].not(), true}
	s.undoTo(last)
	return true
}
