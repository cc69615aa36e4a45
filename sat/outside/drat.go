package outside

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/cluesat/cluesat/sat/internal/text"
)

var errNotDRAT = errors.New("wrote something other than a DRAT proof to its second argument")

// copyDRAT writes a proof as text, whichever of DRAT's two forms it comes in, and
// returns how many steps it has. It checks the form, and not the reasoning.
func copyDRAT(w io.Writer, proof io.Reader) (steps int, err error) {
	in, out := bufio.NewReaderSize(proof, 64<<10), text.NewPrinter(w)
	start, _ := in.Peek(in.Size())
	if bytes.IndexByte(start, 0) >= 0 {
		steps, err = copyBinary(out, in)
	} else {
		steps, err = copyText(out, text.NewScanner(in))
	}
	if err != nil {
		return 0, err
	}
	return steps, out.Flush()
}

func copyText(out *text.Printer, in *text.Scanner) (steps int, err error) {
	open := false
	for in.Next() {
		if in.Accept("c") || in.Accept("o", "proof") {
			continue
		}
		if !open && in.Accept("d") {
			out.Text("d ")
		}
		for in.More() {
			word := in.Word()
			l, ok := text.Atoi(word)
			if !ok {
				return 0, fmt.Errorf("%w: line %d has %s", errNotDRAT, in.Line, text.Quote(word))
			}
			open = l != 0
			if open {
				out.Int(l)
			} else {
				out.End("0")
				steps++
			}
		}
	}
	if open && in.Err() == nil {
		return 0, fmt.Errorf("%w: its last clause is cut short", errNotDRAT)
	}
	return steps, in.Err()
}

// copyBinary reads steps that start with a or d, and give each literal as a varint.
func copyBinary(out *text.Printer, in *bufio.Reader) (steps int, err error) {
	for ; ; steps++ {
		switch kind, err := in.ReadByte(); {
		case errors.Is(err, io.EOF):
			return steps, nil
		case err != nil:
			return 0, err
		case kind == 'd':
			out.Text("d ")
		case kind != 'a':
			return 0, fmt.Errorf("%w: it is binary, but not binary DRAT", errNotDRAT)
		}
		for {
			code, err := binary.ReadUvarint(in)
			if err != nil {
				return 0, fmt.Errorf("%w: it is binary, and cut short: %w", errNotDRAT, err)
			}
			if code == 0 {
				break
			}
			out.Int(int(code>>1) * (1 - 2*int(code&1)))
		}
		out.End("0")
	}
}
