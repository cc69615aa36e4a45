package outside

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/dimacs"
	"github.com/cluesat/cluesat/sat/result"
)

// A run is one start of the program. It talks through files alone: a pipe would
// stay open for as long as any process that the solver left behind.
type run struct {
	Backend
	dir   string
	files []*os.File
}

const (
	formulaFile = "formula.cnf"
	outputFile  = "output"
	errorsFile  = "errors"
	secondFile  = "second" // the argument after the formula: a result or a proof
)

// search solves f, and copies the proof to proof if that is not nil.
func (b Backend) search(ctx context.Context, f *sat.Formula, proof io.Writer) (result.Result, error) {
	if err := ctx.Err(); err != nil {
		return result.Result{}, err
	}
	dir, err := os.MkdirTemp("", "cluesat-")
	if err != nil {
		return result.Result{}, err
	}
	r := &run{Backend: b, dir: dir}
	defer r.cleanUp()
	answer, err := r.solve(ctx, f, proof != nil)
	if err == nil && proof != nil && answer.Status == sat.Unsatisfiable {
		err = r.copyProof(ctx, f, proof)
	}
	if err != nil {
		return result.Result{}, cmp.Or(ctx.Err(), err)
	}
	return answer, nil
}

func (r *run) open(name string, flag int) (*os.File, error) {
	file, err := os.OpenFile(filepath.Join(r.dir, name), flag, 0o600)
	if err == nil {
		r.files = append(r.files, file)
	}
	return file, err
}

func (r *run) create(name string) (*os.File, error) { return r.open(name, os.O_RDWR|os.O_CREATE) }

func (r *run) cleanUp() {
	for _, file := range r.files {
		_ = file.Close() // nothing in it is needed any more
	}
	_ = os.RemoveAll(r.dir)
}

func (r *run) solve(ctx context.Context, f *sat.Formula, prove bool) (result.Result, error) {
	cmd, err := r.command(ctx, f, prove)
	if err != nil {
		return result.Result{}, err
	}
	// The exit status tells of a crash, but only the `s` line of the verdict.
	if err := RunAlone(cmd); cmd.ProcessState == nil {
		return result.Result{}, r.failf("could not be started: %w", err)
	}
	if code := cmd.ProcessState.ExitCode(); code < 0 || code > maxExitCode {
		return result.Result{}, r.failf("crashed (%v)", cmd.ProcessState)
	}
	switch answer, err := r.answer(ctx, f); {
	case errors.Is(err, result.ErrNoVerdict), errors.Is(err, os.ErrNotExist):
		return result.Result{}, r.failf("ended without a verdict (%v)", cmd.ProcessState)
	case err != nil:
		return result.Result{}, r.failf("gave a bad answer: %w", err)
	case answer.Status == sat.Unknown:
		return result.Result{}, fmt.Errorf("%s: %w%s", r.name, sat.ErrGaveUp, r.complaint())
	default:
		return answer, nil
	}
}

// maxExitCode is the highest that a program picks for itself. A shell that wraps
// a solver reports a crash with a higher one, and so does Windows.
const maxExitCode = 125

// command writes the formula, and returns the call that solves it.
func (r *run) command(ctx context.Context, f *sat.Formula, prove bool) (*exec.Cmd, error) {
	formula, err := r.create(formulaFile)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(dimacs.Write(stoppable{ctx, formula}, f, nil), formula.Close()); err != nil {
		return nil, err
	}
	args := strings.Fields(r.flags)
	if prove {
		args = append(args, strings.Fields(r.proofFlags)...)
	}
	args = append(args, formula.Name())
	if prove || r.resultFile {
		args = append(args, filepath.Join(r.dir, secondFile))
	}
	cmd := exec.CommandContext(ctx, r.path, args...)
	if cmd.Stdin, err = r.open(formulaFile, os.O_RDONLY); err != nil { // for a program that ignores its argument
		return nil, err
	}
	if cmd.Stdout, err = r.create(outputFile); err != nil {
		return nil, err
	}
	cmd.Stderr, err = r.create(errorsFile)
	return cmd, err
}

func (r *run) answer(ctx context.Context, f *sat.Formula) (result.Result, error) {
	name := outputFile
	if r.resultFile {
		name = secondFile
	}
	file, err := r.open(name, os.O_RDONLY)
	if err != nil {
		return result.Result{}, err
	}
	return result.Read(stoppable{ctx, file}, f)
}

func (r *run) copyProof(ctx context.Context, f *sat.Formula, w io.Writer) error {
	file, err := r.open(secondFile, os.O_RDONLY)
	if err != nil {
		return r.failf("wrote no proof")
	}
	switch steps, err := copyDRAT(w, stoppable{ctx, file}); {
	case errors.Is(err, errNotDRAT):
		return r.failf("%w", err)
	case err != nil || steps > 0:
		return err
	}
	if renaming, _ := f.Clone().Fold(ctx); renaming != nil {
		return r.failf("wrote an empty proof")
	}
	_, err = io.WriteString(w, "0\n") // unit propagation refutes the formula as it stands
	return err
}

func (r *run) failf(format string, args ...any) error {
	return fmt.Errorf("%w: %s %w%s", ErrFailed, r.name, fmt.Errorf(format, args...), r.complaint())
}

// complaint quotes the start of what the program wrote to standard error.
func (r *run) complaint() string {
	file, err := r.open(errorsFile, os.O_RDONLY)
	if err != nil {
		return ""
	}
	start, _ := io.ReadAll(io.LimitReader(file, 300))
	if words := strings.Fields(string(start)); len(words) > 0 {
		return fmt.Sprintf("; it said %q", strings.Join(words, " "))
	}
	return ""
}

// stoppable is a file that fails once its context is cancelled.
type stoppable struct {
	ctx  context.Context
	file *os.File
}

func (s stoppable) Read(p []byte) (int, error)  { return s.unlessStopped(s.file.Read, p) }
func (s stoppable) Write(p []byte) (int, error) { return s.unlessStopped(s.file.Write, p) }

func (s stoppable) unlessStopped(transfer func([]byte) (int, error), p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return transfer(p)
}
