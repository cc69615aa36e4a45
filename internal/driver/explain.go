package driver

import (
	"context"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// An Explanation is a cluesat.Explanation whose answers are not yet formatted.
type Explanation struct {
	Answers []any
	Clash   []encode.Group
	Extra   []string
}

// Explain tells why the problem has no answer, or more than one.
func (j *Job) Explain(ctx context.Context) (e Explanation, err error) {
	if j.Engine == Native || j.Engine == BDD {
		return e, Usagef("explain needs a SAT solver, not the %s engine", j.Engine)
	}
	if j.Stats.Engine = j.Engine; j.Engine == Auto {
		j.Stats.Engine = Gophersat
	}
	err = j.withBackend(func(backend sat.Backend) (err error) {
		e, err = j.explain(ctx, backend)
		return err
	})
	return e, err
}

func (j *Job) explain(ctx context.Context, backend sat.Backend) (e Explanation, err error) {
	built, _, err := j.buildOptimal(ctx, encode.Settings{}, backend)
	if err != nil {
		return e, err
	}
	var models []sat.Model
	for m, err := range sat.Models(ctx, backend, built.Formula) {
		if err != nil {
			return e, err
		}
		a := j.answersOf(built, m)[0]
		if err := j.verify(a); err != nil {
			return e, err
		}
		e.Answers = append(e.Answers, a)
		if models = append(models, m); len(models) == 2 {
			break
		}
	}
	switch len(models) {
	case 0:
		e.Clash, err = j.clash(ctx, backend)
	case 2:
		e.Extra, err = j.extraClues(ctx, backend, built.Formula, models[0], models[1])
	}
	return e, err
}

func (j *Job) clash(ctx context.Context, backend sat.Backend) ([]encode.Group, error) {
	var clues []encode.Group
	subset := *j
	subset.Keep = func(g encode.Group) bool {
		if g.Kind == encode.Clue {
			clues = append(clues, g)
		}
		return true
	}
	if _, err := subset.build(ctx, encode.Settings{}, j.Share); err != nil {
		return nil, err
	}
	return minimal(clues, func(kept []encode.Group) (bool, error) {
		keep := make([]bool, len(clues))
		for _, clue := range kept {
			keep[clue.Index] = true
		}
		return j.clashes(ctx, backend, keep)
	})
}

// clashes reports whether there is no answer even with just the kept clues.
func (j Job) clashes(ctx context.Context, backend sat.Backend, keep []bool) (bool, error) {
	if j.Only != nil && j.Engine == Auto && j.Share.Whole() {
		j.Problem, j.Stats = j.Only(keep), new(Stats)
		_, found, err := j.AnyAnswer(ctx)
		return !found, err
	}
	j.Keep = func(g encode.Group) bool { return g.Kind != encode.Clue || keep[g.Index] }
	built, err := j.build(ctx, encode.Settings{}, j.Share)
	if err != nil {
		return false, err
	}
	m, err := sat.Solve(ctx, backend, built.Formula)
	return m == nil, err
}

// A fact is the value that an answer variable has in the answer to be kept.
type fact struct {
	text  string
	sum   sat.Sum
	place int // among all the answer variables
}

// extraClues adds a fact that tells answer from its rival until no rival is
// left, then drops those that later ones made needless.
func (j *Job) extraClues(ctx context.Context, backend sat.Backend, f *sat.Formula, answer, rival sat.Model) ([]string, error) {
	others := f.Clone()
	differs := sat.Negate(f.Shown())
	for i, l := range differs {
		differs[i] = -answer.Pick(l)
	}
	others.Add(differs...)
	session, err := sat.NewSession(ctx, backend, others)
	if err != nil {
		return nil, err
	}
	rivalGiven := func(facts []fact) (sat.Model, error) {
		var given []sat.Lit
		for _, fact := range facts {
			for _, term := range fact.sum.Terms {
				given = append(given, answer.Pick(term.Lit))
			}
		}
		return session.Solve(ctx, given...)
	}
	var facts []fact
	for rival != nil {
		facts = append(facts, j.factAgainst(f.Outputs, answer, rival))
		if rival, err = rivalGiven(facts); err != nil {
			return nil, err
		}
	}
	facts, err = minimal(facts, func(kept []fact) (bool, error) {
		rival, err := rivalGiven(kept)
		return rival == nil, err
	})
	slices.SortFunc(facts, func(a, b fact) int { return a.place - b.place })
	texts := make([]string, len(facts))
	for i, fact := range facts {
		texts[i] = fact.text
	}
	return texts, err
}

// factAgainst picks a fact that is false of rival. It prefers one that the puzzle
// can word, and then one that says what is there to one that says what is not.
func (j *Job) factAgainst(outputs []sat.Output, answer, rival sat.Model) (best fact) {
	values, bestMerit, place := decode.Model(outputs, answer), -1, 0
	for _, output := range outputs {
		for i, sum := range output.Values {
			value := values[output.Name][i]
			if place++; sum.Value(rival) == value {
				continue
			}
			text, merit := "", 2+min(max(value, 0), 1)
			if j.Fact != nil {
				text = j.Fact(output.Name, i, value)
			}
			if text == "" {
				text, merit = fmt.Sprintf("%s %d is %d", output.Name, i+1, value), merit-2
			}
			if merit > bestMerit {
				best, bestMerit = fact{text, sum, place}, merit
			}
		}
	}
	return best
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
