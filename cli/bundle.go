package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/cluesat/cluesat"
)

// countedInBundle is the most answers that are counted along with other
// puzzles. A puzzle with more is counted again, alone.
const countedInBundle = 2000

// bundles reports whether this run lets many puzzles be solved together.
func (s *session) bundles() bool {
	surveyed, _ := s.givenOwnFlags()
	listsOrCounts := s.command.name == "solve" || s.command.name == "count" && len(surveyed) == 0
	return listsOrCounts && s.options.Batchable() && !s.stats
}

var bundleTexts = sync.Pool{New: func() any { return new([]byte) }}

// runBundle solves many puzzles together, where t is the task of the first. It
// prints lines and counts itself, and has do print the rest, one by one.
func (t *task) runBundle(ctx context.Context, b cluesat.Bundle, file string, do func(*task, context.Context) error) error {
	counting, options := t.command.name == "count", t.options
	switch options.Limit = 2; {
	case counting:
		options.Limit = countedInBundle
	case t.limit == 1:
		options.Limit = 1
	}
	if err := b.Solve(ctx, options); err != nil {
		return err
	}
	t.progress.puzzles.Add(int64(b.Len() - 1))

	// Results and notes are each written in one piece, to save system calls.
	buffer := bundleTexts.Get().(*[]byte)
	defer bundleTexts.Put(buffer)
	out := &gatherer{w: t.w, text: (*buffer)[:0]}
	var notes strings.Builder
	var err error
	for i := 0; i < b.Len() && err == nil; i++ {
		switch count := b.Count(i); {
		case t.format == "line" && !counting && count > 0:
			out.text = append(b.AppendLine(out.text, i), lineEnding(count, options.Limit)...)
		case t.format == "text" && counting && 0 < count && count < options.Limit:
			out.text = append(strconv.AppendInt(out.text, int64(count), 10), '\n')
		default:
			member, line := *t, 0
			if member.instance, line = b.Instance(i); i > 0 {
				member.name = fmt.Sprintf("%s:%d", file, line)
			}
			member.w, member.tell = out, func(note string) { notes.WriteString(note) }
			if count > 1 {
				err = out.flush() // this one may take long
			}
			err = cmp.Or(err, member.run(ctx, do))
		}
	}
	err = cmp.Or(err, out.flush())
	if *buffer = out.text; notes.Len() > 0 {
		t.tell(notes.String())
	}
	return err
}

func lineEnding(count, limit int) string {
	switch {
	case limit == 1:
		return "\tsolved\n"
	case count == 1:
		return "\tunique\n"
	default:
		return "\tmultiple\n"
	}
}

// A gatherer is a buffered writer whose text can also be appended to directly.
type gatherer struct {
	w    io.Writer
	text []byte
}

func (g *gatherer) Write(text []byte) (int, error) {
	const enough = 64 << 10
	if g.text = append(g.text, text...); len(g.text) < enough {
		return len(text), nil
	}
	return len(text), g.flush()
}

func (g *gatherer) flush() error {
	_, err := g.w.Write(g.text)
	g.text = g.text[:0]
	return err
}
