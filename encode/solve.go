package encode

import (
	"context"
	"errors"
	"slices"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// ErrNoSolution says that a model has been proved to have none.
var ErrNoSolution = errors.New("there is no solution")

// Solve builds a model and returns a solution, the best one if it has objectives.
//
// If ctx ends when there is a solution but no proof that it is the best, Solve
// returns that one with Optimal false, and no error.
func Solve(ctx context.Context, model func(*Builder)) (Solution, error) {
	return Solver{}.Solve(ctx, model)
}

// A Solver is [Solve] with choices. The zero value makes the usual ones.
type Solver struct {
	Settings Settings

	// Backend, if set, takes the place of gophersat. It is given clauses only.
	Backend sat.Backend

	// Improved, if set, is called with each solution that is better than the last.
	Improved func(Solution)
}

// A Solution gives a value to every variable of a model.
type Solution struct {
	sat.Model

	// Objectives has the value of each, in order of rank, and Bounds what it is
	// proved that none can beat while those before it are at their best.
	Objectives, Bounds []int

	// Optimal reports whether it is proved that no solution is better.
	Optimal bool

	outputs []sat.Output
}

// Answer returns the list that the model named with [Builder.Answer] or
// [Builder.AnswerBools], or nil if there is none.
func (s Solution) Answer(name string) (values []int) {
	for _, output := range s.outputs {
		for i := 0; output.Name == name && i < len(output.Values); i++ {
			values = append(values, output.Values[i].Value(s.Model))
		}
	}
	return values
}

// Solve is the function [Solve], with the solver's choices.
func (s Solver) Solve(ctx context.Context, model func(*Builder)) (Solution, error) {
	var b *Builder
	s.Settings.solving = s.Backend == nil && !s.Settings.Complete
	built, err := Build(ctx, s.Settings, func(builder *Builder) {
		b = builder
		model(b)
	})
	if err != nil {
		return Solution{}, err
	}
	optimizer := sat.Optimizer{Backend: s.backend(built.Formula)}
	if s.Improved != nil {
		optimizer.Improved = func(best sat.Best) { s.Improved(b.solution(best)) }
	}
	switch best, err := optimizer.Optimize(ctx, built.Formula); {
	case best.Model != nil && (err == nil || errors.Is(err, ctx.Err())):
		return b.solution(best), nil
	case err == nil:
		return Solution{}, ErrNoSolution
	default:
		return b.solution(best), err
	}
}

func (s Solver) backend(f *sat.Formula) sat.Backend {
	switch e := s.Settings.Encodings; {
	case s.Backend != nil:
		return Backend(s.Backend, e.ClausesOnly())
	case len(f.Objectives) > 0:
		return Backend(gophersat.Backend{}, e.Optimizing())
	default:
		return Backend(gophersat.Backend{}, e)
	}
}

func (b *Builder) solution(best sat.Best) Solution {
	if best.Model == nil {
		return Solution{}
	}
	s := Solution{best.Model, slices.Clone(best.Cost), slices.Clone(best.Bound), best.Optimal, b.f.Outputs}
	for rank, g := range b.goals {
		if g == maximized {
			s.Objectives[rank], s.Bounds[rank] = -s.Objectives[rank], -s.Bounds[rank]
		}
	}
	return s
}
