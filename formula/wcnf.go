package formula

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/dimacs"
	"github.com/cluesat/cluesat/sat/result"
)

// WCNF is a MaxSAT problem. Only its best models are answers.
var WCNF = &cluesat.Puzzle[*dimacs.MaxSAT, sat.Model]{
	Info: cluesat.Info{
		Name:    "wcnf",
		Summary: "a MaxSAT problem in WCNF",
		Help: cluesat.Help{
			Rules: "Give each variable a value so that every hard clause has a true literal, " +
				"and the soft clauses that have none weigh as little as they can.",
			Input: "WCNF: clauses that start with a weight and end in `0`. Either `h` is the weight of a hard clause, " +
				"or a header `p wcnf VARIABLES CLAUSES TOP` makes those hard that weigh TOP or more.",
			Output: "An `o` line with the cost of each better model as it is found, then `s OPTIMUM FOUND` and the model in `v` lines, " +
				"or `s UNSATISFIABLE`. A run that is stopped ends in `s SATISFIABLE` and the best model so far.",
			Limits:   limits + " The soft clauses may weigh 2^60 together.",
			Encoding: "The hard clauses as they stand, and a variable for each soft clause of several literals.",
			Example:  "h 1 2 0\n3 -1 0\n2 -2 0\n",
		},
		Layout:   cluesat.Layout{None: "s UNSATISFIABLE", Comment: "c"},
		Verbatim: true,
	},
	Parse:    parseWCNF,
	Spell:    spellWCNF,
	Validate: validateWCNF,
	Format:   func(p *dimacs.MaxSAT, m sat.Model) string { return formatWCNF(p, m, true) },
	ParseAnswer: func(s *puzzlekit.Scanner, p *dimacs.MaxSAT) (sat.Model, error) {
		return parseModel(s, p.Hard.Vars, func(m sat.Model) []int { return costWCNF(p, m) })
	},
	Check:  func(p *dimacs.MaxSAT, m sat.Model) error { return checkCNF(p.Hard, m) },
	Model:  modelWCNF,
	Read:   func(p *dimacs.MaxSAT, values decode.Values) sat.Model { return read(p.Hard, values) },
	Cost:   costWCNF,
	Size:   sizeWCNF,
	Pivots: func(p *dimacs.MaxSAT) []cluesat.Pivot[sat.Model] { return pivots(p.Hard) },
	Fact:   func(_ *dimacs.MaxSAT, name string, index, value int) string { return fact(asHard, name, index, value) },
	Extras: cluesat.Extras[*dimacs.MaxSAT, sat.Model]{
		Announce: announceWCNF,
		Unproved: func(p *dimacs.MaxSAT, m sat.Model) string { return formatWCNF(p, m, false) },
	},
}

func parseWCNF(s *puzzlekit.Scanner) (*dimacs.MaxSAT, error) {
	s.SkipTitle(func(line puzzlekit.Span) bool {
		first, _ := line.CutField()
		return strings.EqualFold(first.Text, "h") || startsDIMACS(line)
	})
	end := boundary{isHeader: isDIMACSHeader}
	in := newLines(s, ",;", end.endsAt)
	p, err := dimacs.ReadMaxSAT(in)
	return p, end.vet(s, "c", in.place(err))
}

func spellWCNF(p *dimacs.MaxSAT) string {
	var text strings.Builder
	_ = p.Write(&text) // a strings.Builder has no errors, and the problem has been validated
	return text.String()
}

func validateWCNF(p *dimacs.MaxSAT) error {
	if p == nil {
		return errors.New("expected a MaxSAT problem")
	}
	if err := validateCNF(p.Hard); err != nil {
		return err
	}
	return p.Validate()
}

func asHard(clause []sat.Lit) string { return "h " + inCNF(clause) }

func modelWCNF(b *encode.Builder, p *dimacs.MaxSAT) {
	model(asHard, b, p.Hard)
	if len(p.Soft) == 0 {
		b.Minimize(sat.Sum{})
	}
	for _, c := range p.Soft {
		b.Soft(c.Weight, c.Lits...)
	}
}

func costWCNF(p *dimacs.MaxSAT, m sat.Model) []int {
	cost := 0
	for _, c := range p.Soft {
		if !slices.ContainsFunc(c.Lits, m.Holds) {
			cost += c.Weight
		}
	}
	return []int{cost}
}

func sizeWCNF(p *dimacs.MaxSAT) int {
	n := size(p.Hard)
	for _, c := range p.Soft {
		n += 3 * len(c.Lits)
	}
	return n
}

func announceWCNF(p *dimacs.MaxSAT, m sat.Model) string { return fmt.Sprint("o ", costWCNF(p, m)[0]) }

func formatWCNF(p *dimacs.MaxSAT, m sat.Model, optimal bool) string {
	return announceWCNF(p, m) + "\n" + verdict(result.Result.Write, m, optimal)
}
