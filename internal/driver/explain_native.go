package driver

import (
	"context"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// This file explains instances that are too hard for a SAT solver, for a puzzle
// whose native solver can take any choice of the clues.

// shrinking is what may be spent on making the extra clues of such an instance fewer.
var shrinking = allowance{conflicts: 200}

func (j *Job) nativeHelps() bool { return j.Only != nil && j.Engine == Auto && j.Share.Whole() }

func (j *Job) clashNatively(ctx context.Context) ([]encode.Group, error) {
	built, err := j.build(ctx, encode.Settings{Guarding: encode.GuardClues}, j.Share)
	if err != nil {
		return nil, err
	}
	return minimal(built.Groups(built.Assumptions()), func(clues []encode.Group) (bool, error) {
		kept := make([]bool, len(built.Guards))
		for _, clue := range clues {
			kept[clue.Index] = true
		}
		fewer := *j
		fewer.Problem, fewer.Stats, fewer.InBulk = j.Only(kept), new(Stats), true
		_, found, err := fewer.AnyAnswer(ctx)
		return !found, err
	})
}

// extraCluesNatively finds the first answer's model by way of its marks on the board.
// If that is the model of another answer with the same marks, it puts that one first.
func (j Job) extraCluesNatively(ctx context.Context, answers []any) (extra []string, err error) {
	built, err := j.build(ctx, encode.Settings{}, j.Share)
	if err != nil {
		return nil, err
	}
	board, marked := j.Play(), built.Clone()
	for i, mark := range board.Solved(answers[0]) {
		spot := board.Spots[i]
		output := slices.IndexFunc(built.Outputs, func(o sat.Output) bool { return o.Name == spot.Output })
		marked.AddLinear(built.Outputs[output].Values[spot.Index], mark, mark)
	}
	j.allowance = shrinking
	err = j.withBackend(func(backend sat.Backend) error {
		m, err := sat.Solve(ctx, backend, marked)
		switch {
		case err != nil:
			return err
		case m == nil:
			return fmt.Errorf("%w: the model turns down the native solver's answer", ErrDisagree)
		}
		if a := j.Read(decode.Model(built.Outputs, m)); j.Format(a) != j.Format(answers[0]) {
			answers[0], answers[1] = a, answers[0]
		}
		if err := j.verify(answers[0]); err != nil {
			return err
		}
		extra, err = j.extraClues(ctx, backend, built.Formula, m)
		return err
	})
	return extra, err
}

// minimal returns a subset of items that is enough, and from which none can be
// dropped. All the items must be enough, and so must any superset of a set that is.
// This is Junker's QuickXplain, which asks about k log(n/k) times to keep k of n.
func minimal[T any](items []T, enough func([]T) (bool, error)) ([]T, error) {
	var within func(given, open []T, grew bool) ([]T, error)
	within = func(given, open []T, grew bool) ([]T, error) {
		if grew {
			if done, err := enough(given); done || err != nil {
				return nil, err
			}
		}
		if len(open) <= 1 {
			return open, nil
		}
		left, right := open[:len(open)/2], open[len(open)/2:]
		right, err := within(slices.Concat(given, left), right, true)
		if err != nil {
			return nil, err
		}
		left, err = within(slices.Concat(given, right), left, len(right) > 0)
		return slices.Concat(left, right), err
	}
	return within(nil, items, true)
}
