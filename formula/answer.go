package formula

import (
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/result"
)

func parseAnswer(s *puzzlekit.Scanner, f *sat.Formula) (sat.Model, error) {
	return parseModel(s, ownVars(f), func(m sat.Model) []int { return stated(f, m) })
}

// parseModel reads one verdict and its model, and leaves the judging to Check.
// Unlike a solver's output, an answer must give every variable a value.
func parseModel(s *puzzlekit.Scanner, vars int, cost func(sat.Model) []int) (sat.Model, error) {
	a := answerLines{vars: vars, named: make(map[string]bool)}
	in := newLines(s, "", a.endsAt)
	answer, err := result.Read(in, &sat.Formula{Vars: vars})
	switch {
	case err != nil:
		return nil, in.place(err)
	case !a.hasModel || answer.Status != sat.Satisfiable:
		return nil, s.Errorf("expected a model, or `s UNSATISFIABLE` with nothing else")
	case !a.inBits && len(a.named) < vars:
		return nil, s.Errorf("the model gives a value to %d of the %d variables", len(a.named), vars)
	}
	for _, value := range cost(answer.Model) {
		if a.cost != "" && a.cost != strconv.Itoa(value) {
			return nil, s.Errorf("the model costs %d, not %.30s", value, a.cost)
		}
	}
	return answer.Model, nil
}

// answerLines watches the lines of one answer go by.
type answerLines struct {
	vars                 int
	hasVerdict, hasModel bool
	inBits               bool   // whether the model is one word with a 0 or 1 for each variable
	cost                 string // as claimed
	named                map[string]bool
}

func (a *answerLines) endsAt(line string) bool {
	words := strings.Fields(line)
	switch complete := a.hasVerdict && a.hasModel; {
	case len(words) == 0 || words[0] == "c":
	case words[0] == "s" && !complete:
		a.hasVerdict = true
	case words[0] == "o" && len(words) == 2 && !complete:
		a.cost = words[1]
	case words[0] == "v":
		a.hasModel = true
		a.inBits = len(words) == 2 && len(words[1]) == a.vars && a.vars > 1 && strings.Trim(words[1], "01") == ""
		for _, word := range words[1:] {
			if name := strings.TrimLeft(word, "+-x0"); name != "" {
				a.named[name] = true
			}
		}
	default:
		return true
	}
	return false
}
