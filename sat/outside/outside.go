// Package outside runs SAT solvers that are programs of their own.
//
// Each search starts the program afresh, without a shell, on a temporary file.
// Every model is checked. When a search returns, for whatever reason, the program,
// any processes that it started and the file are gone.
package outside

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/cluesat/cluesat/sat"
)

var (
	// ErrNotFound marks a solver that is not installed, or is not a program.
	ErrNotFound = errors.New("cannot find the solver")

	// ErrFailed marks a solver that crashed, gave no verdict or gave a wrong model.
	ErrFailed = errors.New("the outside solver failed")
)

// A dialect is how a known solver departs from the competition's conventions.
type dialect struct {
	name       string
	flags      string // that keep it quiet
	resultFile bool   // it answers in a file named after the formula's
	proofFlags string // that make it write DRAT as text; empty if it cannot
}

var dialects = [...]dialect{
	{name: "cadical", flags: "-q", proofFlags: "--no-binary"},
	{name: "kissat", proofFlags: "--no-binary"}, // its competition build has no -q
	{name: "minisat", flags: "-verb=0", resultFile: true},
	{name: "cryptominisat5", flags: "--verb 0"},
	{name: "picosat"},
	{name: "clasp"},
}

// Names returns the solvers that are known by name.
func Names() []string {
	names := make([]string, len(dialects))
	for i, d := range dialects {
		names[i] = d.name
	}
	return names
}

// A Backend is a [sat.Backend] for formulas with no Linears. It is safe for use
// by several goroutines, and their searches run side by side.
type Backend struct {
	dialect
	path  string
	known bool
}

// Find returns the solver with one of the known [Names], from PATH, or the one at
// a path. A program of any other name must follow the SAT competition's
// conventions: it takes the formula's file, and prints `s` and `v` lines.
func Find(nameOrPath string) (Backend, error) {
	path, err := exec.LookPath(nameOrPath)
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		if lookup, ok := errors.AsType[*exec.Error](err); ok {
			err = lookup.Err
		}
		return Backend{}, fmt.Errorf("%w %s: %w", ErrNotFound, nameOrPath, err)
	}
	name := strings.TrimSuffix(filepath.Base(path), ".exe")
	for _, d := range dialects {
		if d.name == name {
			return Backend{d, path, true}, nil
		}
	}
	return Backend{dialect: dialect{name: name}, path: path}, nil
}

// Name returns the program's name, without its folder.
func (b Backend) Name() string { return b.name }

// Load returns a solver for the clauses of f.
func (b Backend) Load(_ context.Context, f *sat.Formula) (sat.Solver, error) {
	clauses, err := b.clausesOf(f)
	if err != nil {
		return nil, err
	}
	return &solver{backend: b, f: clauses}, nil
}

// clausesOf returns a copy of f with nothing but its clauses.
func (b Backend) clausesOf(f *sat.Formula) (*sat.Formula, error) {
	if len(f.Linears) > 0 {
		return nil, fmt.Errorf("%s takes only clauses: lower the pseudo-Boolean constraints first", b.name)
	}
	f = f.Clone()
	f.Show, f.Outputs, f.Objectives, f.Hints, f.Lazy = nil, nil, nil, nil, nil
	f.Statement = sat.Statement{}
	return f, f.Validate()
}

type solver struct {
	backend Backend
	f       *sat.Formula
	model   sat.Model
}

func (s *solver) Add(clause ...sat.Lit) { s.f.Add(clause...) }

func (s *solver) Model() sat.Model { return s.model }

func (s *solver) Solve(ctx context.Context, assumptions ...sat.Lit) (sat.Status, error) {
	f := s.f
	if len(assumptions) > 0 {
		f = f.Clone()
		for _, l := range assumptions {
			f.Add(l)
		}
	}
	answer, err := s.backend.search(ctx, f, nil)
	s.model = answer.Model
	return answer.Status, err
}
