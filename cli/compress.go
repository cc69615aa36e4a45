package cli

import (
	"bufio"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ulikunitz/xz"
)

// A compression is what a file's last extension calls for.
type compression struct {
	unpack func(io.Reader) (io.Reader, error)
	pack   func(io.Writer) (io.WriteCloser, error)
}

func compressionOf(path string) (c compression, ok bool) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".gz":
		c.unpack = func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) }
		c.pack = func(w io.Writer) (io.WriteCloser, error) { return gzip.NewWriter(w), nil }
	case ".xz":
		c.unpack = func(r io.Reader) (io.Reader, error) { return xz.NewReader(r) }
		c.pack = func(w io.Writer) (io.WriteCloser, error) { return xz.NewWriter(w) }
	case ".bz2":
		c.unpack = func(r io.Reader) (io.Reader, error) { return bzip2.NewReader(r), nil }
		c.pack = func(io.Writer) (io.WriteCloser, error) { return nil, errors.New("bzip2 is only read; use .gz or .xz") }
	}
	return c, c.unpack != nil
}

// A compressed file may unpack to freeBytes, and beyond that to maxRatio times
// what has been read of it.
const (
	freeBytes = 32 << 20
	maxRatio  = 200
)

// An unpacker reads what a compressed file holds, up to the limit.
type unpacker struct {
	text             io.Reader
	file             *bufio.Reader
	packed, unpacked int64
	pieces           [][]byte // that wait to be read
	err              error    // that comes after them
}

func (c compression) open(file io.Reader) (_ io.Reader, err error) {
	u := new(unpacker)
	u.file = bufio.NewReader(counted(file, func(n int64) { u.packed += n }))
	u.text, err = c.unpack(u.file)
	return u, err
}

func (u *unpacker) Read(p []byte) (int, error) {
	if len(u.pieces) == 0 && u.err == nil {
		u.unpack()
	}
	if len(u.pieces) == 0 {
		return 0, u.err
	}
	n := copy(p, u.pieces[0])
	u.pieces[0] = u.pieces[0][n:]
	if len(u.pieces[0]) == 0 {
		u.pieces = slices.Delete(u.pieces, 0, 1)
	}
	return n, nil
}

// unpack holds text back for as long as the ratio is too high, so that no time goes
// into parsing a file that will be refused.
func (u *unpacker) unpack() {
	const pieceSize = 32 << 10
	for {
		piece := make([]byte, pieceSize)
		n, err := u.text.Read(piece)
		u.pieces, u.unpacked, u.err = append(u.pieces, piece[:n]), u.unpacked+int64(n), err
		switch {
		case errors.Is(err, io.ErrUnexpectedEOF):
			u.err = errors.New("the compressed file is cut short")
			return
		case err != nil, u.unpacked <= maxRatio*(u.packed-int64(u.file.Buffered())):
			return
		case u.unpacked > freeBytes:
			u.pieces = nil
			u.err = fmt.Errorf("the file unpacks to over the limit of %d MB and %d times its size; unpack it first", freeBytes>>20, maxRatio)
			return
		}
	}
}

// counted tells add how much is read from r.
func counted(r io.Reader, add func(int64)) io.Reader {
	return io.TeeReader(r, writerFunc(func(read []byte) (int, error) {
		add(int64(len(read)))
		return len(read), nil
	}))
}
