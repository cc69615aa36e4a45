package puzzlekit

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLine is the length of the longest line that a Scanner reads, in bytes.
const maxLine = 64 << 20

var errLongLine = fmt.Errorf("the line is longer than the limit of %d MB", maxLine>>20)

// Text returns r as UTF-8, going by its byte-order mark if it has one.
func Text(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// A lineReader ends lines at LF, CRLF or a lone CR. When reading fails it hands
// out the whole lines before the failure, and not the one that was cut short.
type lineReader struct {
	*bufio.Scanner
	text     io.Reader
	searched int   // how much of a long line is known to hold no line end
	failure  error // of the last read
}

func newLineReader(r io.Reader) *lineReader {
	l := &lineReader{text: Text(r)}
	l.Scanner = bufio.NewScanner(l)
	l.Buffer(nil, 2*maxLine)
	l.Split(l.split)
	return l
}

func (l *lineReader) Read(p []byte) (int, error) {
	n, err := l.text.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		l.failure = err
	}
	return n, err
}

func (l *lineReader) split(data []byte, atEOF bool) (advance int, text []byte, err error) {
	if l.failure == nil {
		l.failure = vetLength(l.searched)
	}
	found := lineEnd(data[min(l.searched, len(data)):])
	end := l.searched + found
	switch {
	case found < 0 && l.failure != nil:
		return 0, nil, l.failure
	case found < 0 && atEOF:
		l.searched = 0
		return bufio.ScanLines(data, atEOF)
	case found < 0, data[end] == '\r' && end+1 == len(data) && !atEOF:
		l.searched = max(len(data)-1, 0)
		return 0, nil, nil
	}
	l.searched = 0
	if data[end] == '\r' && end+1 < len(data) && data[end+1] == '\n' {
		return end + 2, data[:end], nil
	}
	return end + 1, data[:end], nil
}

// vetLength refuses a line that is more than can be parsed. Asking for the memory
// limit locks the heap, so short lines do not.
func vetLength(length int) error {
	const short, copies = 1 << 20, 16
	switch {
	case length >= maxLine-1:
		return errLongLine
	case length > short && int64(length) > debug.SetMemoryLimit(-1)/copies:
		return errors.New("the line is too long for the memory limit")
	}
	return nil
}

// lineEnd is bytes.IndexAny for CR and LF, and much faster on short lines.
func lineEnd(data []byte) int {
	const short = 256
	end := bytes.IndexByte(data[:min(len(data), short)], '\n')
	if end < 0 {
		return bytes.IndexAny(data, "\r\n")
	}
	if cr := bytes.IndexByte(data[:end], '\r'); cr >= 0 {
		return cr
	}
	return end
}

// vetFirstLine refuses a file that is not text, and says what it is.
func vetFirstLine(line string) error {
	const picture, packed = "a picture, not text", "compressed; unpack it, or give it as a file whose name ends in "
	for _, kind := range [...]struct{ signature, what string }{
		{"\x89PNG", picture}, {"\xff\xd8\xff", picture}, {"GIF87a", picture}, {"GIF89a", picture},
		{"%PDF-", "a PDF, not text"},
		{"PK\x03\x04", "a zip archive, as .xlsx and .docx files are; save it as CSV or text"},
		{"\x1f\x8b", packed + ".gz"}, {"BZh9", packed + ".bz2"}, {"\xfd7zXZ", packed + ".xz"},
	} {
		if strings.HasPrefix(line, kind.signature) {
			return errors.New("this is " + kind.what)
		}
	}
	if strings.Contains(line, "\x00") {
		return errors.New("this is not plain text, since it has a zero byte; save it as UTF-8, or as UTF-16 with a byte-order mark")
	}
	return nil
}
