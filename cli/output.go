package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/cluesat/cluesat"
)

// An output is standard output, a device or a pipe, or else the draft of a file.
type output struct {
	device *os.File
	draft  *draft

	optional bool // whether to make no file when nothing was written

	mu      sync.Mutex
	buffer  *bufio.Writer
	written bool
	pending bool // whether a flush is on its way
	settled bool // whether it is complete, however the run ends
}

// errReaderGone ends a run quietly when, say, head has seen enough.
var errReaderGone = errors.New("the output was closed")

func (s *invocation) create(path string) (_ *output, err error) {
	const bufferSize = 32 << 10
	var old fs.FileInfo
	if path != "" && path != "-" {
		old, _ = os.Stat(path)
	}
	var o output
	var w io.Writer
	switch {
	case path == "" || path == "-" || isOpenOn(s.stdout, old): // /dev/stdout may stand for a log that must not be replaced
		w = s.screen.beside(s.stdout)
	case old != nil && !old.Mode().IsRegular():
		o.device, err = os.OpenFile(path, os.O_WRONLY, 0)
		w = o.device
	case old != nil && s.reads(path, old):
		return nil, cluesat.Usagef("%s is an input, and would be lost; name another file", path)
	default:
		o.draft, err = newDraft(path, old)
		w = o.draft
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
	}
	o.buffer = bufio.NewWriterSize(w, bufferSize)
	return &o, nil
}

func isOpenOn(stream any, file fs.FileInfo) bool {
	open, ok := stream.(*os.File)
	if !ok || file == nil {
		return false
	}
	opened, err := open.Stat()
	return err == nil && os.SameFile(opened, file)
}

// reads reports whether the run may read a file: as standard input, or because an
// argument or a flag names it or its folder.
func (s *invocation) reads(path string, file fs.FileInfo) bool {
	names := slices.Clone(s.args)
	if s.command.puzzle {
		own, _ := s.givenOwnFlags()
		names = slices.AppendSeq(append(names, s.engine), maps.Values(own))
	}
	return isOpenOn(s.stdin, file) || slices.ContainsFunc(names, func(name string) bool {
		input, err := os.Stat(name)
		if err == nil && input.IsDir() {
			input, err = os.Stat(filepath.Join(name, filepath.Base(path)))
		}
		return err == nil && os.SameFile(input, file)
	})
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
	if !o.pending && o.draft == nil {
		o.pending = true
		time.AfterFunc(delay, func() { _ = o.flush() }) // the buffer keeps its error
	}
	o.written = true
	n, err := o.buffer.Write(text)
	return n, writeError(err)
}

// flush waits for as long as the reader makes it. It accepts a nil o.
func (o *output) flush() error {
	if o == nil {
		return nil
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.pending = false
	return writeError(o.buffer.Flush())
}

// settle writes text as the whole output, to be kept even if the run then fails.
func (o *output) settle(text []byte) error {
	if _, err := o.Write(text); err != nil {
		return err
	}
	err := o.flush()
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

// finish closes the output of a run that has flushed it, or that was stopped,
// and ended with runErr. It accepts a nil o.
func (o *output) finish(runErr error) error {
	switch {
	case o == nil:
		return nil
	case o.device != nil:
		return writeError(o.device.Close())
	case o.draft != nil:
		return writeError(o.draft.finish(o.worthKeeping(runErr)))
	}
	return nil
}

func (o *output) worthKeeping(runErr error) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.settled:
		return true
	case isPartial(runErr): // what the good puzzles gave is worth a new file, but not an old one
		return o.written && !o.draft.replaces
	default:
		return runErr == nil && (o.written || !o.optional)
	}
}

// losesResults reports whether the good puzzles of a batch were solved in vain.
func (o *output) losesResults(runErr error) bool {
	return o.draft != nil && o.draft.replaces && isPartial(runErr)
}
