// Package formula lets a plain formula, in DIMACS CNF, OPB or WCNF, stand wherever
// a puzzle does. An answer is a [sat.Model].
package formula

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// Kinds returns [CNF], [OPB] and [WCNF].
func Kinds() []cluesat.Kind { return []cluesat.Kind{CNF, OPB, WCNF} }

const limits = "A header may claim up to 100 million variables. " +
	"A formula is solved if its literals, with four more for each variable, number at most 40 million."

// CNF is a formula of clauses. Its answers differ on its shown variables.
var CNF = &cluesat.Puzzle[*sat.Formula, sat.Model]{
	Info: cluesat.Info{
		Name:    "cnf",
		Summary: "a formula in DIMACS CNF",
		Help: cluesat.Help{
			Rules: "Give each variable a value so that every clause has a true literal.",
			Input: "DIMACS CNF: a header `p cnf VARIABLES CLAUSES`, then the clauses, each ending in `0`. " +
				"Comments `c p show` and `c ind` choose the variables to count on; otherwise all of them count. " +
				"Comments `c p weight LITERAL WEIGHT 0` make the count a weighted one.",
			Output:   "`s SATISFIABLE` and a model in `v` lines, or `s UNSATISFIABLE`.",
			Limits:   limits,
			Encoding: "The clauses as they stand.",
			Example:  "p cnf 3 2\n1 -2 0\n2 3 0\n",
		},
		Layout:   cluesat.Layout{None: "s UNSATISFIABLE", Comment: "c"},
		Verbatim: true,
	},
	Parse:       parseCNF,
	Spell:       spellCNF,
	Validate:    validateCNF,
	Format:      formatCNF,
	ParseAnswer: parseAnswer,
	Check:       checkCNF,
	Model:       modelCNF,
	Read:        read,
	Size:        size,
	Pivots:      pivots,
	Fact:        factCNF,
	Extras:      cluesat.Extras[*sat.Formula, sat.Model]{Weights: func(f *sat.Formula) sat.Weights { return f.Weights }},
}

// OPB is a formula of linear constraints. If it has an objective, only its best
// models are answers.
var OPB = &cluesat.Puzzle[*sat.Formula, sat.Model]{
	Info: cluesat.Info{
		Name:    "opb",
		Summary: "a pseudo-Boolean formula in OPB",
		Help: cluesat.Help{
			Rules: "Give each variable the value 0 or 1 so that every constraint holds. " +
				"If there is an objective, only the models with its best value are answers.",
			Input: "OPB: perhaps a `min:` or `max:` line such as `min: +2 x1 -1 x2 ;`, then constraints such as `+1 x1 +3 ~x2 x3 >= 2 ;`. " +
				"Comments `* p show` and `* ind` choose the variables to count on; otherwise all of them count.",
			Output: "`s SATISFIABLE` and a model in `v` lines, or `s UNSATISFIABLE`. " +
				"With an objective, an `o` line with each better value as it is found, and then `s OPTIMUM FOUND`; " +
				"a run that is stopped ends in `s SATISFIABLE` and the best model so far.",
			Limits:   limits + " The weights of one sum may add up to 2^60.",
			Encoding: "gophersat takes the constraints whole, and other solvers take them as clauses.",
			Example:  "min: +3 x1 +2 x2 +4 x3 ;\n+2 x1 +1 x2 +2 x3 >= 3 ;\n",
		},
		Layout:   cluesat.Layout{None: "s UNSATISFIABLE", Comment: "c"},
		Verbatim: true,
	},
	Parse:       parseOPB,
	Spell:       spellOPB,
	Validate:    validateOPB,
	Format:      formatOPB,
	ParseAnswer: parseAnswer,
	Check:       checkOPB,
	Model:       modelOPB,
	Read:        read,
	Cost:        cost,
	Size:        size,
	Encodings:   encode.Encodings{Cardinality: encode.Native, PseudoBoolean: encode.Native},
	Pivots:      pivots,
	Fact:        factOPB,
	Extras:      cluesat.Extras[*sat.Formula, sat.Model]{Announce: announceOPB, Unproved: unprovedOPB},
}
