package puzzlekit

import (
	"fmt"
	"strings"
	"unicode"
)

// An Error is a fault in an input, and its place.
type Error struct {
	File         string
	Line, Column int    // from 1; Column is 0 if the fault has none
	Text         string // the line
	Cause        string
}

func (e *Error) Error() string {
	if e.Column == 0 {
		return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Cause)
}

// Excerpt returns the offending line, and a second with a mark under the place.
// It is empty if there is no line to show.
func (e *Error) Excerpt() string {
	const reach = 48
	if e.Text == "" || e.Column < 1 {
		return ""
	}
	var text, mark strings.Builder
	column := 0
	for _, r := range e.Text {
		column++
		switch away := column - e.Column; {
		case away < -2*reach || away > reach:
			continue
		case away == -2*reach || away == reach:
			r = '…'
		case r == '\t':
			r = ' '
		case !unicode.IsGraphic(r):
			r = unicode.ReplacementChar
		}
		text.WriteRune(r)
		if column < e.Column {
			mark.WriteByte(' ')
		}
	}
	return fmt.Sprintf("    %s\n    %s^\n", &text, &mark)
}
