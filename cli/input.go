package cli

import (
	"errors"
	"io"
	"iter"
	"os"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
)

// A source is a file, standard input or the text of -e.
type source struct {
	io.ReadCloser
	name string
}

func (s *session) open(path string) (source, error) {
	if path == "-" {
		return source{io.NopCloser(s.stdin), "stdin"}, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return source{}, cluesat.Usagef("cannot read %s: %w", path, withoutPath(err))
	}
	return source{file, path}, nil
}

// close ignores errors, since nothing was written.
func (src source) close() { _ = src.Close() }

// sources yields each input in turn, and closes it after.
func (s *session) sources(paths []string) iter.Seq2[source, error] {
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
	puzzlekit.Record[cluesat.Bundle]
	file string
}

// records yields each puzzle of each input. Last is set on the very last.
func (s *session) records(paths []string) iter.Seq2[record, error] {
	for _, path := range paths {
		if file, err := os.Stat(path); err == nil {
			s.progress.total.Add(file.Size())
		}
	}
	return func(yield func(record, error) bool) {
		left := max(len(paths), 1)
		for src, err := range s.sources(paths) {
			if left--; err != nil {
				if !yield(record{Record: puzzlekit.Record[cluesat.Bundle]{Last: left == 0 || s.set.Changed("expr")}}, err) {
					return
				}
				continue
			}
			for r, err := range s.kind.Bundles(puzzlekit.NewScanner(src.name, s.metered(src)), s.bundles()) {
				if r.Last = r.Last && left == 0; !yield(record{r, src.name}, asBadInput(err)) {
					return
				}
			}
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
func (s *session) metered(r io.Reader) io.Reader {
	return io.TeeReader(r, writerFunc(func(read []byte) (int, error) {
		s.progress.done.Add(int64(len(read)))
		return len(read), nil
	}))
}
