package puzzlekit

import (
	"cmp"
	"fmt"
	"iter"
)

// A Record is one puzzle of an input.
type Record[T any] struct {
	Value T
	Name  string   // its title, or else its file and line
	Notes []string // what its reader should be told
	Last  bool     // whether the input ends with it
}

// reading is what a scanner knows about the puzzle in hand.
type reading struct {
	title     string
	titles    []Span
	notes     []string
	isComment func(Span) bool
	first     *line // the first that was handed out trimmed
	watched   *line // the latest
	endedAt   Span  // the title at which Next ran out, if it did
	damage    error // from a line that is not text
	resumed   bool
	openEnded bool // whether the part before endedAt may be bad just for lack of the rest
}

// Records calls parse for each puzzle in s. After an error it goes on from the
// next title, or from where parse called [Scanner.Resume].
func Records[T any](s *Scanner, parse func(*Scanner) (T, error)) iter.Seq2[Record[T], error] {
	return func(yield func(Record[T], error) bool) {
		more := s.begin()
		if !more && s.Err() == nil {
			yield(Record[T]{Last: true}, &Error{File: s.name, Line: 1, Cause: "the input is empty"})
		}
		for more {
			first := s.ahead[0]
			value, err := parseFed(s, parse)
			s.puzzles++
			if s.failure != nil && (err != nil || !s.resumed) { // the puzzle may be cut short
				break
			}
			record := Record[T]{Value: value, Name: s.title}
			if record.Name == "" {
				record.Name = fmt.Sprintf("%s:%d", s.name, first.Line())
			}
			record.Notes, err = s.end(first, err)
			more = s.begin()
			record.Last = !more && s.failure == nil
			if !yield(record, err) {
				return
			}
		}
		if s.failure != nil {
			yield(Record[T]{Last: true}, s.failure)
		}
	}
}

// begin moves to the next puzzle, and reports whether there is one.
func (s *Scanner) begin() bool {
	s.reading = reading{}
	more := s.skipTitles()
	s.damage = nil // a title may hold anything
	return more
}

// end finishes the puzzle that started at first, and whose parser returned err.
func (s *Scanner) end(first Span, err error) (notes []string, _ error) {
	if next, ok := s.PeekRaw(0); ok && next == first {
		s.NextRaw() // a parser that read nothing would see this line for ever
	}
	if err = cmp.Or(s.damage, err); err == nil {
		s.noteGaps()
	}
	notes = s.notes
	if s.endedAt.Text != "" && (err == nil || s.openEnded) {
		return notes, cmp.Or(s.vetEnd(s.endedAt), err)
	}
	if err != nil && !s.resumed {
		s.SkipPuzzle()
	}
	return notes, err
}

// SkipPuzzle uses up the lines before the next title.
func (s *Scanner) SkipPuzzle() {
	for _, more := s.Peek(); more; _, more = s.Peek() {
		s.NextRaw()
	}
}

// SkipInput uses up all the lines that are left.
func (s *Scanner) SkipInput() {
	for more := true; more; {
		_, more = s.NextRaw()
	}
}

// Notef records something about this puzzle that its reader should be told.
func (s *Scanner) Notef(format string, args ...any) {
	s.notes = append(s.notes, s.name+": "+fmt.Sprintf(format, args...))
}

// NoteOncef is Notef, unless the input has had a note of this format already.
func (s *Scanner) NoteOncef(format string, args ...any) {
	if !s.noted[format] {
		s.noted[format] = true
		s.Notef(format, args...)
	}
}

// HasNoted reports whether [Scanner.NoteOncef] has had this format.
func (s *Scanner) HasNoted(format string) bool { return s.noted[format] }

// AtFirstPuzzle reports whether the puzzle being read is the input's first.
func (s *Scanner) AtFirstPuzzle() bool { return s.puzzles == 0 }

// Resume says that the scanner stands at the start of the next puzzle, even if
// this one turns out to be bad.
func (s *Scanner) Resume() { s.resumed = true }
