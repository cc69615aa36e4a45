package driver

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A fact is the value that an answer variable has in the answer to be kept.
type fact struct {
	text  string
	merit merit
	guard sat.Lit
}

// A merit says how good a clue a fact makes.
type merit int

const (
	unworded merit = iota // the puzzle has no words for it
	absence
	presence
)

// extraClues returns facts that leave f no other answer. None of them can be
// spared, unless the job's allowance runs out first.
func (j *Job) extraClues(ctx context.Context, backend sat.Backend, f *sat.Formula, answer sat.Model) ([]string, error) {
	rivals := f.Clone()
	excludeAnswer(rivals, answer)
	facts := j.postFacts(rivals, answer)
	session, err := sat.NewSession(ctx, backend, rivals)
	if err != nil {
		return nil, err
	}
	// Poorer facts are called in only if the better ones leave a rival. All of them never do.
	var guards []sat.Lit
	for _, m := range []merit{presence, absence, unworded} {
		for _, fact := range facts {
			if fact.merit == m {
				guards = append(guards, fact.guard)
			}
		}
		rival, err := session.Solve(ctx, guards...)
		if err != nil {
			return nil, err
		}
		if rival == nil {
			break
		}
	}
	if _, err := session.MinimalCore(ctx); err != nil && !errors.Is(err, sat.ErrGaveUp) {
		return nil, err
	}
	var texts []string
	for _, guard := range slices.Sorted(slices.Values(session.Core())) {
		texts = append(texts, facts[guard-facts[0].guard].text)
	}
	return texts, nil
}

// excludeAnswer posts a tree of short clauses, since one long clause would be
// scanned again for each fact that is assumed.
func excludeAnswer(f *sat.Formula, answer sat.Model) {
	const width = 16
	f.Show = f.Shown()
	var differences []sat.Lit
	for _, l := range f.Show {
		differences = append(differences, -answer.Pick(l))
	}
	for len(differences) > width {
		some := f.NewVar()
		f.Add(append(differences[:width:width], -some)...)
		differences = append(differences[width:], some)
	}
	f.Add(differences...)
}

// postFacts states each value of the answer under a guard. The guards are consecutive.
func (j *Job) postFacts(f *sat.Formula, answer sat.Model) (facts []fact) {
	for _, output := range f.Outputs {
		for i, sum := range output.Values {
			fact := j.wordFact(output.Name, i, sum.Value(answer))
			fact.guard = f.NewVar()
			for _, term := range sum.Terms {
				f.Add(-fact.guard, answer.Pick(term.Lit))
			}
			facts = append(facts, fact)
		}
	}
	return facts
}

func (j *Job) wordFact(name string, index, value int) fact {
	text := ""
	if j.Fact != nil {
		text = j.Fact(name, index, value)
	}
	switch {
	case text == "":
		return fact{text: fmt.Sprintf("%s %d is %d", name, index+1, value), merit: unworded}
	case value <= 0:
		return fact{text: text, merit: absence}
	default:
		return fact{text: text, merit: presence}
	}
}
