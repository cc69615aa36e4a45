package decode

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/dimacs"
	"github.com/cluesat/cluesat/sat/opb"
)

// A Format is a language that solvers read.
type Format int

// DIMACS holds clauses, WCNF adds an objective, and OPB holds Linears as well. The last
// two are newer forms of those, which some solvers need and others refuse.
const (
	DIMACS Format = iota
	OPB
	WCNF
	OPB2024
	WCNF2022
)

// An Export is a formula in a file that describes itself, so that a solver's
// answer to it can be decoded with nothing else at hand.
type Export struct {
	// Puzzle names the kind of problem, in one word of ASCII.
	Puzzle string

	// Instance is the problem in its own notation. It may hold any bytes.
	Instance string

	// Formula says in its Outputs what its variables mean.
	Formula *sat.Formula
}

// Write writes the formula in the given format, headed by comments that hold the
// rest of e. Only OPB takes Linears, and DIMACS leaves out the objectives.
func (e Export) Write(w io.Writer, format Format) error {
	if e.Formula == nil {
		return errNoFormula
	}
	if len(e.Formula.Lazy) > 0 {
		return errors.New("a formula with lazy constraints is not complete enough to export")
	}
	comments, err := e.describe()
	if err != nil {
		return err
	}
	switch format {
	case DIMACS:
		return dimacs.Write(w, e.Formula, comments)
	case OPB:
		return opb.Write(w, withObjective(e.Formula), comments)
	case WCNF:
		return dimacs.WriteWCNF(w, withObjective(e.Formula), comments)
	case OPB2024:
		return opb.Write2024(w, withObjective(e.Formula), comments)
	case WCNF2022:
		return dimacs.WriteWCNF2022(w, withObjective(e.Formula), comments)
	default:
		return fmt.Errorf("there is no format %d", format)
	}
}

var errNoFormula = errors.New("the export has no formula")

// withObjective keeps an objective that has been folded to a constant from
// vanishing, by giving it a spare variable. Solvers then still report an optimum.
func withObjective(f *sat.Formula) *sat.Formula {
	varies := func(s sat.Sum) bool { return len(s.Normal().Terms) > 0 }
	if len(f.Objectives) == 0 || slices.ContainsFunc(f.Objectives, varies) || f.Validate() != nil {
		return f
	}
	g := *f
	g.Show = f.Shown()
	g.Objectives = []sat.Sum{sat.Tally(g.NewVar())}
	return &g
}

// ReadExport reads what Write wrote, in any format and by any release up to this
// one. A fault in a line is reported as a [sat.SyntaxError].
func ReadExport(r io.Reader) (Export, error) {
	var seen bytes.Buffer
	head, err := readHead(io.TeeReader(r, &seen))
	if err != nil {
		return Export{}, err
	}
	read := [...]func(io.Reader) (*sat.Formula, error){
		DIMACS: dimacs.Read, OPB: opb.Read, WCNF: dimacs.ReadWCNF, WCNF2022: dimacs.ReadWCNF,
	}
	f, err := read[head.format](io.MultiReader(&seen, r))
	if err != nil {
		return Export{}, err
	}
	if head.format == WCNF2022 && !endsInTautology(f) {
		return Export{}, errors.New("the formula lacks its closing clause; is the file cut short?")
	}
	if head.lastVar > f.Vars {
		cause := fmt.Sprintf("the map names variable %d, but the formula has only %d", head.lastVar, f.Vars)
		return Export{}, &sat.SyntaxError{Line: head.lastVarLine, Cause: cause}
	}
	f.Outputs = head.outputs
	if err := f.Validate(); err != nil {
		return Export{}, err
	}
	return Export{head.puzzle, head.instance.String(), f}, nil
}

// endsInTautology looks for the clause with which [dimacs.WriteWCNF2022] closes a
// file, since that form has no header to count the clauses.
func endsInTautology(f *sat.Formula) bool {
	var last []sat.Lit
	for clause := range f.Clauses() {
		last = clause
	}
	return len(last) == 2 && last[0] == last[1].Not()
}
