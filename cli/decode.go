package cli

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/sat"
)

func (s *invocation) decode(context.Context) error {
	formulaPath, resultPath := s.args[0], "-"
	if len(s.args) > 1 {
		resultPath = s.args[1]
	}
	if formulaPath == "-" && resultPath == "-" {
		return cluesat.Usagef("the formula and the result cannot both come from standard input")
	}
	var export decode.Export
	err := s.read(formulaPath, func(src source) (err error) {
		export, err = decode.ReadExport(puzzlekit.Text(src))
		return err
	})
	if err != nil {
		return err
	}
	t, err := s.exportedTask(formulaPath, export)
	if err != nil {
		return err
	}
	var result decode.Outcome
	err = s.read(resultPath, func(src source) (err error) {
		result, err = export.Result(puzzlekit.Text(src))
		return err
	})
	if err != nil {
		return err
	}
	return t.printResult(result)
}

// read passes a file to a reader of formulas or results, and places its errors.
func (s *invocation) read(path string, read func(source) error) error {
	src, err := s.open(path)
	if err != nil {
		return err
	}
	defer src.close()
	err = read(src)
	if fault, ok := errors.AsType[*sat.SyntaxError](err); ok {
		return &puzzlekit.Error{File: src.name, Line: fault.Line, Cause: fault.Cause}
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, decode.ErrWrongModel), errors.Is(err, sat.ErrGaveUp):
		return fmt.Errorf("%s: %w", src.name, err)
	default:
		return cluesat.Usagef("%s: %w", src.name, err)
	}
}

func (s *invocation) exportedTask(path string, export decode.Export) (_ *task, err error) {
	if s.kind, err = s.findPuzzle(export.Puzzle); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	t := &task{invocation: s, name: path, layout: s.kind.About().Layout, w: s.out, tell: s.tell}
	t.options.Stats = &cluesat.Stats{Engine: "outside"}
	if t.instance, err = s.kind.Instance(export.Instance); err != nil {
		return nil, cluesat.Usagef("%s: the instance that it stores is damaged: %w", path, err)
	}
	return t, s.vetFormat()
}

func (t *task) printResult(result decode.Outcome) error {
	p := t.printer()
	if result.Status == sat.Unsatisfiable {
		defer t.notef("that there is no solution is the solver's claim, and has not been checked")
		return p.finish(outcome{count: new(big.Int)})
	}
	a, err := t.instance.Decode(result.Values)
	if err != nil {
		return err
	}
	if text, ok := p.(*textPrinter); ok && t.layout.Style == cluesat.CountThenAll {
		text.head = atLeast(1)
	}
	return errors.Join(p.answer(a), p.finish(outcome{found: 1, printed: 1}))
}
