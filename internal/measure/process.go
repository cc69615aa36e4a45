package measure

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/outside"
)

// usage is what processes have cost.
type usage struct {
	wall, cpu time.Duration
	memory    int64 // the peak of the largest, in bytes
}

var errCapped = errors.New("the cap was reached")

// runAll makes the calls one after another, for no longer than limit in all. Even
// with an error it returns the replies so far.
func runAll(ctx context.Context, calls []Call, limit time.Duration) (replies []Reply, total usage, err error) {
	for _, call := range calls {
		more, used, err := call.run(ctx, limit-total.wall)
		total = usage{total.wall + used.wall, total.cpu + used.cpu, max(total.memory, used.memory)}
		replies = append(replies, more...)
		if err != nil {
			return replies, total, err
		}
	}
	return replies, total, nil
}

func (c Call) run(ctx context.Context, limit time.Duration) ([]Reply, usage, error) {
	dir, err := os.MkdirTemp("", "cluesat-bench-")
	if err != nil {
		return nil, usage{}, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, usage{}, err
	}
	streams, err := c.furnish(dir)
	for _, stream := range streams {
		defer func() { _ = stream.Close() }() // only the child has written to it
	}
	if err != nil {
		return nil, usage{}, err
	}

	capped, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	cmd := exec.CommandContext(capped, c.Program, c.Args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "TMPDIR="+dir, "GOMAXPROCS=1")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = streams[0], streams[1], streams[2]
	// A program gets a moment to stop any solver that it keeps in another process group.
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.WaitDelay = 250 * time.Millisecond
	used, err := timeOnOneCore(cmd)
	late := capped.Err() != nil
	var replies []Reply
	if cmd.ProcessState != nil {
		replies, err = unlessStopped(ctx, func() ([]Reply, error) {
			return c.read(cmd.ProcessState, streams[1].Name(), streams[2].Name())
		})
	}
	if late {
		err = errCapped
	}
	return replies, used, err
}

// unlessStopped leaves long work behind when ctx ends, so that the report is not held up.
func unlessStopped[T any](ctx context.Context, work func() (T, error)) (nothing T, _ error) {
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return nothing, ctx.Err()
	}
}

// furnish writes the call's files, and opens its three standard streams. They are
// files too, so that no reader competes with the process for its core.
func (c Call) furnish(dir string) (streams []*os.File, err error) {
	const private = 0o600
	err = os.WriteFile(filepath.Join(dir, "stdin"), []byte(c.Stdin), private)
	for name, text := range c.Files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(text), private))
	}
	for _, name := range []string{"stdin", "stdout", "stderr"} {
		stream, failure := os.OpenFile(filepath.Join(dir, name), os.O_RDWR|os.O_CREATE, private)
		if err = errors.Join(err, failure); failure == nil {
			streams = append(streams, stream)
		}
	}
	return streams, err
}

func timeOnOneCore(cmd *exec.Cmd) (used usage, err error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer pinThread()()
	start := time.Now()
	err = outside.RunAlone(cmd)
	used.wall = time.Since(start)
	if state := cmd.ProcessState; state != nil {
		used.cpu, used.memory = state.UserTime()+state.SystemTime(), peakMemory(state)
	}
	return used, err
}

func (c Call) read(state *os.ProcessState, stdoutPath, stderrPath string) ([]Reply, error) {
	stdout, outErr := os.ReadFile(stdoutPath)
	stderr, errErr := os.ReadFile(stderrPath)
	if err := errors.Join(outErr, errErr); err != nil {
		return nil, err
	}
	replies, err := []Reply(nil), errors.New("crashed")
	if state.Exited() {
		replies, err = c.Read(Output{string(stdout), string(stderr), state.ExitCode()})
	}
	if err != nil && !errors.Is(err, sat.ErrGaveUp) {
		err = fmt.Errorf("%w (%v)", err, state)
		if words := strings.Fields(string(stderr)); len(words) > 0 {
			err = fmt.Errorf("%w; it said %.300q", err, strings.Join(words, " "))
		}
	}
	return replies, err
}
