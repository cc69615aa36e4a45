package puzzlekit

import (
	"fmt"
	"strings"
)

// Document uses up the rest of the input, and returns it as it was typed, for a
// parser of JSON or XML. It refuses more than limit bytes.
func (s *Scanner) Document(limit int) (string, error) {
	var text strings.Builder
	for next, ok := s.NextRaw(); ok; next, ok = s.NextRaw() {
		if text.Len() <= limit+1 {
			text.WriteString(next.line.typed)
			text.WriteByte('\n')
		}
	}
	if text.Len() > limit+1 {
		return "", &Error{File: s.name, Line: 1, Cause: fmt.Sprintf("the file is larger than the limit of %d MB", limit>>20)}
	}
	return text.String(), s.Err()
}
