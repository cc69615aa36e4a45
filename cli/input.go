package cli

import (
	"bufio"
	"bytes"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// A source is a file, standard input or the text of -e.
type source struct {
	io.Reader
	name    string
	file    *os.File // if it is one
	slashed bool     // whether its line breaks were typed as slashes
}

func (src source) scanner() *puzzlekit.Scanner {
	s := puzzlekit.NewScanner(src.name, bufio.NewReaderSize(src, 64<<10))
	s.Slashed = src.slashed
	return s
}

func (s *invocation) open(path string) (source, error) {
	if path == "-" {
		return s.openStdin()
	}
	if s.takesLinks() && isLink(path) {
		return source{Reader: strings.NewReader(path), name: "link"}, nil
	}
	file, err := os.Open(path)
	switch {
	case err == nil:
		return unpacked(source{Reader: s.metered(file), name: printable(path, ""), file: file})
	case s.command.puzzle && filepath.Ext(path) == "" && strings.IndexAny(path, "0123456789") == 0:
		return source{}, cluesat.Usagef("cannot read %s: %w; to give the puzzle itself, put -e before it", path, withoutPath(err))
	default:
		return source{}, cluesat.Usagef("cannot read %s: %w", path, withoutPath(err))
	}
}

// unpacked reads through the compression that a file's name calls for, if any.
func unpacked(src source) (_ source, err error) {
	if c, packed := compressionOf(src.name); packed {
		if src.Reader, err = c.open(src.Reader); err != nil {
			src.close()
			return src, cluesat.Usagef("cannot unpack %s: %w", src.name, err)
		}
	}
	return src, nil
}

// openStdin waits for all that a person types, so that no progress is shown over it.
func (s *invocation) openStdin() (source, error) {
	if !isTerminal(s.stdin) {
		return source{Reader: s.stdin, name: "stdin"}, nil
	}
	defer s.screen.pauseProgress()()
	typed, err := io.ReadAll(s.stdin)
	return source{Reader: bytes.NewReader(typed), name: "stdin"}, err
}

// close ignores errors, since nothing was written.
func (src source) close() {
	if src.file != nil {
		_ = src.file.Close()
	}
}

// sources yields each input in turn, and closes it after.
func (s *invocation) sources(paths []string) iter.Seq2[source, error] {
	return func(yield func(source, error) bool) {
		switch hasText := s.set.Changed("expr"); {
		case hasText && len(paths) > 0:
			yield(source{}, cluesat.Usagef("give files or -e, not both"))
		case hasText:
			yield(s.typedSource(s.expr), nil)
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

// typedSource reads / as a line break, unless the text has real ones or is a link.
func (s *invocation) typedSource(text string) source {
	src := source{name: "-e"}
	linked := strings.Contains(text, "://") || s.takesLinks() && link.Is(text)
	if !strings.Contains(text, "\n") && !linked {
		src.slashed = strings.Contains(text, "/")
		text = strings.NewReplacer("/", "\n", `\n`, "\n").Replace(text)
	}
	src.Reader = strings.NewReader(text)
	return src
}

// metered counts what is read from r as progress.
func (s *invocation) metered(r io.Reader) io.Reader {
	return counted(r, func(n int64) { s.progress.done.Add(n) })
}
