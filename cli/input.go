package cli

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/batch"
	"github.com/cluesat/cluesat/puzzlekit"
)

// A source is a file, standard input or the text of -e.
type source struct {
	io.ReadCloser
	name string
}

func (s *invocation) open(path string) (source, error) {
	if path == "-" {
		return s.openStdin()
	}
	file, err := os.Open(path)
	switch {
	case err == nil:
		return source{file, path}, nil
	case s.command.puzzle && filepath.Ext(path) == "" && strings.IndexAny(path, "0123456789") == 0:
		return source{}, cluesat.Usagef("cannot read %s: %w; to give the puzzle itself, put -e before it", path, withoutPath(err))
	default:
		return source{}, cluesat.Usagef("cannot read %s: %w", path, withoutPath(err))
	}
}

// openStdin waits for all that a person types, so that no progress is shown over it.
func (s *invocation) openStdin() (source, error) {
	if !isTerminal(s.stdin) {
		return source{io.NopCloser(s.stdin), "stdin"}, nil
	}
	defer s.screen.pauseProgress()()
	typed, err := io.ReadAll(s.stdin)
	return source{io.NopCloser(bytes.NewReader(typed)), "stdin"}, err
}

// close ignores errors, since nothing was written.
func (src source) close() { _ = src.Close() }

// sources yields each input in turn, and closes it after.
func (s *invocation) sources(paths []string) iter.Seq2[source, error] {
	return func(yield func(source, error) bool) {
		switch hasText := s.set.Changed("expr"); {
		case hasText && len(paths) > 0:
			yield(source{}, cluesat.Usagef("give files or -e, not both"))
		case hasText:
			yield(source{io.NopCloser(strings.NewReader(withLineBreaks(s.expr))), "-e"}, nil)
		case len(paths) == 0:
			yield(s.open("-"))
		default:
			for _, path := range paths {
				src, err := s.open(path)
				more := yield(src, err)
				if err == nil {
					src.close()
				}
				if !more {
					return
				}
			}
		}
	}
}

func withLineBreaks(text string) string {
	if strings.Contains(text, "\n") {
		return text
	}
	return strings.NewReplacer("/", "\n", `\n`, "\n").Replace(text)
}

// A record is one puzzle, or a bundle of many, and the name of its input.
type record struct {
	puzzlekit.Record[batch.Bundle]
	file string
}

// records yields each puzzle of each input. Last is set on the very last.
func (s *invocation) records(paths []string) iter.Seq2[record, error] {
	for _, path := range paths {
		if file, err := os.Stat(path); err == nil {
			s.progress.total.Add(file.Size())
		}
	}
	return func(yield func(record, error) bool) {
		left := max(len(paths), 1)
		for src, err := range s.sources(paths) {
			if left--; err != nil {
				if !yield(record{Record: puzzlekit.Record[batch.Bundle]{Last: left == 0 || s.set.Changed("expr")}}, err) {
					return
				}
				continue
			}
			for r, err := range batch.Bundles(s.kind, puzzlekit.NewScanner(src.name, s.metered(src)), s.bundles()) {
				if r.Last = r.Last && left == 0; !yield(record{r, src.name}, asBadInput(err)) {
					return
				}
			}
		}
	}
}

// onlyRecord yields one record, or an error. Bad input says more than that there
// is too much of it, since one damaged puzzle can look like several.
func onlyRecord(records iter.Seq2[record, error]) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		first := true
		for r, err := range records {
			if !first && err == nil {
				err = cluesat.Usagef("the input holds more than one puzzle, and this takes just one")
			}
			if r.Last || err != nil {
				r.Last = true
				yield(r, err)
				return
			}
			first = false
		}
	}
}

func asBadInput(err error) error {
	if err == nil || errors.Is(err, cluesat.ErrUsage) {
		return err
	}
	return cluesat.Usagef("%w", err)
}

// metered counts what is read from r as progress.
func (s *invocation) metered(r io.Reader) io.Reader {
	return io.TeeReader(r, writerFunc(func(read []byte) (int, error) {
		s.progress.done.Add(int64(len(read)))
		return len(read), nil
	}))
}
