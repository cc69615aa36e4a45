package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/cluesat/cluesat/sat"
)

// Ceilings rest on estimates, and a Go program cannot recover from a failed
// allocation. So under a memory cap the work is done by a copy of the program,
// whose death by that cause ends the run as a ceiling would.

// stderrVariable tells the copy where the user's standard error is. Its own is
// left to the runtime's last words.
const stderrVariable = "CLUESAT_SUPERVISED_STDERR"

// superviseIfCapped returns only in the process that is to do the work.
func (app App) superviseIfCapped() {
	if !heedMemoryCap() {
		return
	}
	if stderr, err := strconv.Atoi(os.Getenv(stderrVariable)); err == nil {
		syscall.CloseOnExec(stderr)
		_ = os.Unsetenv(stderrVariable)
		os.Stderr = os.NewFile(uintptr(stderr), os.Stderr.Name())
		return
	}
	if code, err := app.supervise(); err == nil {
		os.Exit(code)
	}
}

// supervise returns an error if the copy could not be started.
func (app App) supervise() (code int, err error) {
	stderr, err := syscall.Dup(syscall.Stderr)
	if err != nil {
		return 0, err
	}
	var lastWords bytes.Buffer
	worker := &exec.Cmd{
		Path: "/proc/self/exe", Args: os.Args, Env: append(os.Environ(), fmt.Sprint(stderrVariable, "=", stderr)),
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: &lastWords,
		SysProcAttr: &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM},
	}
	if scratch, err := os.MkdirTemp("", app.Name); err == nil {
		defer func() { _ = os.RemoveAll(scratch) }()
		worker.Env = append(worker.Env, "TMPDIR="+scratch)
	}
	runtime.LockOSThread() // Pdeathsig follows the thread
	if err := worker.Start(); err != nil {
		return 0, err
	}
	onStop(func(stop syscall.Signal) { _ = worker.Process.Signal(stop) })
	_ = worker.Wait() // its status says the rest

	if ranOutOfMemory(lastWords.Bytes()) {
		s := app.invocation(os.Stdin, io.Discard, os.Stderr)
		_ = s.parse(os.Args[1:]) // the copy has reported any fault in them
		removeDrafts(worker.Process.Pid, s.outputPath)
		removeDrafts(worker.Process.Pid, s.proofPath)
		s.report(fmt.Errorf("%w: the work does not fit under ulimit -v", sat.ErrMemory))
		return exitUnknown, nil
	}
	_, _ = lastWords.WriteTo(os.Stderr)
	if status, _ := worker.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		return exitCode(interruption{status.Signal()}), nil
	}
	return worker.ProcessState.ExitCode(), nil
}

func ranOutOfMemory(lastWords []byte) bool {
	signs := []string{"out of memory", "cannot allocate memory", "failed to reserve", "pthread_create failed"}
	return slices.ContainsFunc(signs, func(sign string) bool { return bytes.Contains(lastWords, []byte(sign)) })
}

// removeDrafts removes what a process that has died left beside an output.
func removeDrafts(pid int, output string) {
	target, err := followLinks(output)
	if output == "" || err != nil {
		return
	}
	files, _ := os.ReadDir(filepath.Dir(target))
	for _, file := range files {
		if strings.HasPrefix(file.Name(), draftPrefix(pid)) {
			_ = os.Remove(filepath.Join(filepath.Dir(target), file.Name()))
		}
	}
}
