// Package result reads and writes what solvers answer: the `s`, `v` and `o` lines
// of the SAT, pseudo-Boolean and MaxSAT competitions, and MiniSat's result file.
package result

import (
	"errors"
	"io"
	"strconv"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/text"
)

var (
	// ErrWrongModel marks a model that does not satisfy the formula.
	ErrWrongModel = errors.New("the solver's model does not satisfy the formula")

	// ErrNoVerdict marks output in which the solver never says what it found.
	ErrNoVerdict = errors.New("there is no verdict, such as `s SATISFIABLE`")
)

// A Result is a solver's answer.
type Result struct {
	Status sat.Status

	// Optimal is the solver's claim that no model costs less.
	Optimal bool

	// Model is set when Status is Satisfiable.
	Model sat.Model
}

// Write writes the `s` line, and the model in `v` lines of DIMACS literals.
func (r Result) Write(w io.Writer) error { return r.write(w, "", " 0") }

// WriteOPB is Write with the variables named as in OPB: `v x1 -x2`.
func (r Result) WriteOPB(w io.Writer) error { return r.write(w, "x", "") }

func (r Result) write(w io.Writer, prefix, end string) error {
	const perLine = 16
	p := text.NewPrinter(w)
	if r.Optimal {
		p.End("s OPTIMUM FOUND")
	} else {
		p.End("s " + r.Status.String())
	}
	if r.Status != sat.Satisfiable {
		return p.Flush()
	}
	p.Text("v")
	for i, value := range r.Model {
		if i > 0 && i%perLine == 0 {
			if !p.End("") {
				break
			}
			p.Text("v")
		}
		p.Text(" ")
		if !value {
			p.Text("-")
		}
		p.Text(prefix)
		p.Text(strconv.Itoa(i + 1))
	}
	p.End(end)
	return p.Flush()
}
