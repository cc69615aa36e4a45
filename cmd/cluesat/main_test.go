package main

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/cli"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzles/queens"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"cluesat": main, "brokensat": brokenMain})
}

// brokenMain has a model of queens that wrongly keeps them off c3.
func brokenMain() {
	broken := *queens.Puzzle
	broken.Model = func(b *encode.Builder, in queens.Instance) {
		queens.Puzzle.Model(b, in)
		b.Clause(b.Named("row", 2).Is(3).Not())
	}
	cli.App{Name: "brokensat", Puzzles: []cluesat.Kind{&broken}}.Main()
}

// quickRaceExit spares each child of a -race build a second's sleep.
const quickRaceExit = "GORACE=atexit_sleep_ms=0"

func TestScripts(t *testing.T) {
	testdata, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join(testdata, "scripts"),
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, "TESTDATA="+testdata, quickRaceExit)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits is the script command "exits CODE PROGRAM [ARG...]".
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	if ts.Check(err); strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d, not %s", code, args[0])
	}
}
