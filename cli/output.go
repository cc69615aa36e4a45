package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"github.com/cluesat/cluesat"
)

// An output is standard output or a file. A file is written as a draft beside
// its place, and takes that place only if the run succeeds.
type output struct {
	mu      sync.Mutex
	buffer  *bufio.Writer
	written bool
	pending bool // whether a flush is on its way

	file     *os.File
	target   string // where the draft goes, or "" if file is not a draft
	replaces bool
	settled  bool // whether it is complete, however the run ends
	optional bool // whether to make no file when nothing was written
}

// errReaderGone ends a run quietly when, say, head has seen enough.
var errReaderGone = errors.New("the output was closed")

func (s *session) create(path string) (*output, error) {
	const bufferSize = 32 << 10
	if path == "" || path == "-" {
		return &output{buffer: bufio.NewWriterSize(s.screen.beside(s.stdout), bufferSize)}, nil
	}
	o := new(output)
	old, err := os.Stat(path)
	if o.replaces = err == nil; o.replaces && !old.Mode().IsRegular() {
		o.file, err = os.OpenFile(path, os.O_WRONLY, 0) // a device or a pipe
	} else if o.replaces && s.reads(old) {
		return nil, cluesat.Usagef("%s is an input, and would be lost; name another file", path)
	} else {
		err = o.openDraft(path, old)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
	}
	o.buffer = bufio.NewWriterSize(o.file, bufferSize)
	return o, nil
}

func (s *session) reads(file fs.FileInfo) bool {
	for _, arg := range s.args {
		if input, err := os.Stat(arg); err == nil && os.SameFile(input, file) {
			return true
		}
	}
	return false
}

func (o *output) openDraft(path string, old fs.FileInfo) (err error) {
	mode := fs.FileMode(0o666)
	if o.target = path; old != nil {
		mode = old.Mode().Perm()
		if o.target, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	draft := filepath.Join(filepath.Dir(o.target), fmt.Sprintf(".draft-%x", rand.Uint64()))
	o.file, err = os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	return err
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Write buffers text, but not for long, so that slow lists stream too.
func (o *output) Write(text []byte) (int, error) {
	const delay = 50 * time.Millisecond
	o.mu.Lock()
	defer o.mu.Unlock()
	if !o.pending && o.target == "" {
		o.pending = true
		time.AfterFunc(delay, o.flush)
	}
	o.written = true
	n, err := o.buffer.Write(text)
	return n, writeError(err)
}

// flush leaves any error for the next Write, or for finish.
func (o *output) flush() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.pending = false
	_ = o.buffer.Flush()
}

// settle writes text as the whole output, to be kept even if the run then fails.
func (o *output) settle(text []byte) error {
	_, err := o.Write(text)
	o.mu.Lock()
	defer o.mu.Unlock()
	o.settled = err == nil
	return err
}

func writeError(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, syscall.EPIPE):
		return errReaderGone
	default:
		return fmt.Errorf("cannot write the output: %w", withoutPath(err))
	}
}

// finish completes the output of a run that ended with runErr.
func (o *output) finish(runErr error) error {
	if o == nil {
		return nil
	}
	if exitCode(runErr) < exitUnknown || o.target != "" {
		o.mu.Lock()
	} else if !o.mu.TryLock() {
		return nil // a stopped run does not wait for a reader that has stalled
	}
	defer o.mu.Unlock()
	err := o.buffer.Flush()
	if o.file != nil {
		err = errors.Join(err, o.file.Close())
	}
	if o.target == "" {
		return writeError(err)
	}
	// What a batch solved besides its bad puzzles is worth a new file, but not an old one.
	_, partly := errors.AsType[reported](runErr)
	keep := o.settled || runErr == nil && (o.written || !o.optional) || partly && o.written && !o.replaces
	if keep && err == nil {
		if err = os.Rename(o.file.Name(), o.target); err == nil {
			return nil
		}
	}
	return writeError(errors.Join(err, os.Remove(o.file.Name())))
}
