package cli

import (
	"bytes"
	"context"
	"io"
	"sync"
)

// A relay holds a little of a step's output, and makes the step wait for its turn
// if there is more.
type relay struct {
	step
	pieces chan piece
	err    error
}

// A piece is some results, and then a note for standard error.
type piece struct {
	results *bytes.Buffer
	note    string
}

// buffers spares the collector, which otherwise costs a fast batch a third of its time.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func newBuffer() *bytes.Buffer {
	buffer := buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	return buffer
}

func (r *relay) record(ctx context.Context) {
	const pieceSize = 16 << 10
	results := newBuffer()
	send := func(note string) {
		p := piece{results, note}
		results = newBuffer()
		select {
		case r.pieces <- p:
			return
		default:
		}
		select {
		case r.pieces <- p:
		case <-ctx.Done():
			r.err = ctx.Err()
		}
	}
	write := func(text []byte) (int, error) {
		results.Write(text)
		if results.Len() >= pieceSize {
			send("")
		}
		return len(text), r.err
	}
	err := contained(func() error { return r.run(ctx, writerFunc(write), send) })
	send("")
	if err != nil {
		r.err = err
	}
	buffers.Put(results)
}

func (r *relay) replay(_ context.Context, w io.Writer, tell func(string)) error {
	for p := range r.pieces {
		if _, err := p.results.WriteTo(w); err != nil {
			return err
		}
		buffers.Put(p.results)
		if p.note != "" {
			tell(p.note)
		}
	}
	return r.err
}
