//go:build unix

package outside_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/dimacs"
	"github.com/cluesat/cluesat/sat/outside"
	"github.com/cluesat/cluesat/sat/result"
	"github.com/cluesat/cluesat/sat/sattest"
)

func find(t testing.TB, name string) outside.Backend {
	t.Helper()
	backend, err := outside.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return backend
}

// script returns a solver that runs the given shell commands, under a name that
// a shell would take apart. The test fails if a temporary file is left behind.
func script(t *testing.T, commands string) outside.Backend {
	t.Helper()
	path, temp := filepath.Join(t.TempDir(), "my solver; $HOME"), t.TempDir()
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+commands+"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", temp)
	t.Cleanup(func() {
		if left, err := os.ReadDir(temp); len(left) > 0 || err != nil {
			t.Errorf("left behind: %v, %v", left, err)
		}
	})
	return find(t, path)
}

func solve(ctx context.Context, backend outside.Backend) (sat.Status, error) {
	f := &sat.Formula{Vars: 2}
	f.Add(1, 2)
	solver, err := backend.Load(ctx, f)
	if err != nil {
		return sat.Unknown, err
	}
	return solver.Solve(ctx)
}

func TestMissingSolver(t *testing.T) {
	for _, name := range []string{"", "no-such-solver", "./outside.go", t.TempDir()} {
		if _, err := outside.Find(name); !errors.Is(err, outside.ErrNotFound) {
			t.Errorf("%q: got %v", name, err)
		}
	}
	if got, err := solve(t.Context(), outside.Backend{}); got != sat.Unknown || err == nil {
		t.Errorf("the zero Backend: got %v, %v", got, err)
	}
}

func TestFailuresAreNeverVerdicts(t *testing.T) {
	for _, c := range []struct {
		commands, says string
		want           error
	}{
		{"exit 20", "without a verdict (exit status 20)", outside.ErrFailed},
		{"echo no licence >&2; exit 1", `it said "no licence"`, outside.ErrFailed},
		{"echo s UNSATISFIABLE; kill -KILL $$", "crashed (signal: killed)", outside.ErrFailed},
		{"echo s UNSATISFIABLE; exit 139", "crashed (exit status 139)", outside.ErrFailed},
		{"echo s SATISFIABLE", "no model", outside.ErrFailed},
		{"echo s SATISFIABLE; echo v -1 -2 0", "does not satisfy", result.ErrWrongModel},
		{"echo s UNKNOWN", "gave up", sat.ErrGaveUp},
	} {
		t.Run(c.says, func(t *testing.T) {
			got, err := solve(t.Context(), script(t, c.commands))
			if got != sat.Unknown || !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.says) {
				t.Errorf("got %v, %v", got, err)
			}
		})
	}
}

func TestFormulaIsBothArgumentAndInput(t *testing.T) {
	backend := script(t, `grep -q '^1 2 0' "$1" && grep -q '^p cnf 2 1' && echo s SATISFIABLE && echo v 1 0`)
	if got, err := solve(t.Context(), backend); got != sat.Satisfiable || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}

// The solver's child holds a named pipe open, which reads to its end only when
// the child is gone.
func TestNoGrandchildSurvives(t *testing.T) {
	for ending, want := range map[string]error{"wait": context.Canceled, "echo s UNKNOWN": sat.ErrGaveUp} {
		t.Run(ending, func(t *testing.T) {
			pipe := filepath.Join(t.TempDir(), "pipe")
			if err := syscall.Mkfifo(pipe, 0o600); err != nil {
				t.Fatal(err)
			}
			backend := script(t, "exec 3>'"+pipe+"'; (sleep 5; echo survived >&3) & echo >&3; "+ending)
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			done := make(chan error, 1)
			go func() {
				_, err := solve(ctx, backend)
				done <- err
			}()
			child, err := os.Open(pipe)
			if err != nil {
				t.Fatal(err)
			}
			if _, err := child.Read(make([]byte, 1)); err != nil {
				t.Fatal(err)
			}
			if ending == "wait" {
				cancel()
			}
			if err := <-done; !errors.Is(err, want) {
				t.Errorf("got %v, want %v", err, want)
			}
			if said, err := io.ReadAll(child); errors.Join(err, child.Close()) != nil || len(said) > 0 {
				t.Errorf("the child said %q, %v", said, err)
			}
		})
	}
}

func TestProof(t *testing.T) {
	sattest.Require(t, "cadical")
	cadical, f := find(t, "cadical"), sattest.Pigeons(4)
	var proof, formula bytes.Buffer
	if got, err := cadical.Prove(t.Context(), &sat.Formula{Vars: 1}, &proof); got != sat.Satisfiable || err != nil || proof.Len() > 0 {
		t.Errorf("with a model: got %v, %v and %q", got, err, &proof)
	}
	if got, err := cadical.Prove(t.Context(), f, &proof); got != sat.Unsatisfiable || err != nil || !strings.Contains(proof.String(), "\n0\n") {
		t.Fatalf("got %v, %v and %q", got, err, &proof)
	}
	if _, err := exec.LookPath("drat-trim"); err != nil {
		t.Skip(err)
	}
	path := filepath.Join(t.TempDir(), "pigeons.cnf")
	if err := errors.Join(dimacs.Write(&formula, f, nil), os.WriteFile(path, formula.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	check := exec.Command("drat-trim", path)
	check.Stdin = &proof
	if said, _ := check.Output(); !bytes.Contains(said, []byte("s VERIFIED")) {
		t.Errorf("drat-trim said %s", said)
	}
}

func TestProofIsNeverEmpty(t *testing.T) {
	var proof bytes.Buffer
	got, err := script(t, `: >"$2"; echo s UNSATISFIABLE`).Prove(t.Context(), sattest.Pigeons(0), &proof)
	if got != sat.Unsatisfiable || err != nil || proof.String() != "0\n" {
		t.Errorf("got %v, %v and %q", got, err, &proof)
	}
}

func TestMissingProofIsAnError(t *testing.T) {
	got, err := script(t, "echo s UNSATISFIABLE").Prove(t.Context(), sattest.Pigeons(1), io.Discard)
	if got != sat.Unknown || !errors.Is(err, outside.ErrFailed) {
		t.Errorf("got %v, %v", got, err)
	}
}

func BenchmarkSolve(b *testing.B) {
	sattest.Require(b, "picosat")
	backend := find(b, "picosat")
	for b.Loop() {
		if _, err := solve(b.Context(), backend); err != nil {
			b.Fatal(err)
		}
	}
}
