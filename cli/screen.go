package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/term"
)

// A screen is standard error: notes, complaints and, on a terminal, a line of
// progress that makes way for everything else.
type screen struct {
	program string
	w       io.Writer

	mu      sync.Mutex
	shown   int  // the length of the progress line, if it is up
	midLine bool // whether standard output has left a line unfinished
	status  func(elapsed time.Duration) string
	timer   *time.Timer
}

func newScreen(program string, w io.Writer) *screen { return &screen{program: program, w: w} }

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// showsColour follows the convention of no-color.org.
func showsColour(stream any) bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(stream)
}

// print writes to standard error, for which there is nowhere to report a failure.
func (s *screen) print(text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hideProgress()
	_, _ = io.WriteString(s.w, printable(text, "\n\t"))
}

// printable replaces what a terminal would obey and not show, but for the kept characters.
func printable(text, kept string) string {
	return strings.Map(func(r rune) rune {
		if (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) && !strings.ContainsRune(kept, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func (s *screen) complain(text string) { s.print(s.program + ": " + text) }

func (s *screen) hideProgress() {
	if s.shown > 0 {
		_, _ = fmt.Fprintf(s.w, "\r%s\r", strings.Repeat(" ", s.shown))
		s.shown = 0
	}
}

type writerFunc func([]byte) (int, error)

func (write writerFunc) Write(text []byte) (int, error) { return write(text) }

// beside returns a writer to w that does not garble the progress line.
func (s *screen) beside(w io.Writer) io.Writer {
	if !isTerminal(w) {
		return w
	}
	return writerFunc(func(text []byte) (int, error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.hideProgress()
		s.midLine = len(text) > 0 && text[len(text)-1] != '\n'
		return w.Write(text)
	})
}

// startProgress keeps status on a terminal, from one second on.
func (s *screen) startProgress(status func(elapsed time.Duration) string) {
	const delay, period = time.Second, 200 * time.Millisecond
	if !isTerminal(s.w) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	start := time.Now()
	s.status = status
	s.timer = time.AfterFunc(delay, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.timer == nil {
			return
		}
		s.timer.Reset(period)
		if !s.midLine {
			line := fmt.Sprintf("%-*.79s", s.shown, printable(status(time.Since(start)), ""))
			_, _ = io.WriteString(s.w, "\r"+line)
			s.shown = len(line)
		}
	})
}

func (s *screen) stopProgress() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hideProgress()
	if s.timer != nil {
		s.timer.Stop()
	}
	s.timer = nil
}

// pauseProgress stops the progress, and returns what starts it afresh.
func (s *screen) pauseProgress() (resume func()) {
	s.stopProgress()
	return func() {
		if s.status != nil {
			s.startProgress(s.status)
		}
	}
}
