package text

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Show gathers the variables that comments choose to count on. They may come
// before the header, so they are checked at the end.
type Show struct {
	vars       []sat.Lit
	last, line int // the highest variable, and where it stands
}

// Read takes in the rest of a comment, if that is a `p show` or an `ind` list.
func (show *Show) Read(s *Scanner) error {
	if !s.Accept("p", "show") && !acceptInd(s) {
		return nil
	}
	if show.vars == nil {
		show.vars = []sat.Lit{}
	}
	for s.More() {
		v, err := s.Int("a variable to count on", 0, sat.MaxVars)
		if err != nil {
			return err
		}
		if v > show.last {
			show.last, show.line = v, s.Line
		}
		if v > 0 {
			show.vars = append(show.vars, sat.Lit(v))
		}
	}
	return nil
}

// acceptInd tells a list from prose that starts with the same word.
func acceptInd(s *Scanner) bool {
	if !s.Accept("ind") {
		return false
	}
	ahead := *s
	_, isList := Atoi(ahead.Word())
	return isList
}

// Apply sets f.Show to the variables that were read.
func (show *Show) Apply(f *sat.Formula) error {
	if show.last > f.Vars {
		cause := fmt.Sprintf("variable %d is to be counted on, but the formula has only %d", show.last, f.Vars)
		return &sat.SyntaxError{Line: show.line, Cause: cause}
	}
	slices.Sort(show.vars)
	f.Show = slices.Compact(show.vars)
	return nil
}

// Show prints the comment that lists f.Show, if that is set.
func (p *Printer) Show(mark string, f *sat.Formula) {
	if f.Show == nil {
		return
	}
	p.Text(mark + " p show ")
	for _, l := range f.Show {
		if !l.IsConst() {
			p.Int(l.Var())
		}
	}
	p.End("0")
}
