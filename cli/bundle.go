package cli

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/internal/batch"
	"github.com/cluesat/cluesat/internal/driver"
)

// countedInBundle is the most answers that are counted along with other
// puzzles. A puzzle with more is counted again, alone.
const countedInBundle = 2000

// bundles reports whether this run lets many puzzles be solved together.
func (s *invocation) bundles() bool {
	surveyed, _ := s.givenOwnFlags()
	listsOrCounts := s.command.name == "solve" && !s.forced || s.command.name == "count" && len(surveyed) == 0
	return listsOrCounts && driver.Options(s.options).Batchable() && !s.stats
}

// runBundle solves many puzzles together, where t is the task of the first. It
// prints lines and counts itself, and has do print the rest, one by one.
func (t *task) runBundle(ctx context.Context, b batch.Many, do func(*task, context.Context) error) error {
	counting, limit := t.command.name == "count", 2
	switch {
	case counting:
		limit = countedInBundle
	case t.limit == 1:
		limit = 1
	}
	if err := b.Solve(ctx, limit); err != nil {
		return err
	}
	t.progress.puzzles.Add(int64(b.Len() - 1))

	// Results and notes are gathered, to save a system call or two for each puzzle.
	results, notes := newBuffer(), new(strings.Builder)
	defer buffers.Put(results)
	flush := func() error {
		_, err := results.WriteTo(t.w)
		if notes.Len() > 0 {
			t.tell(notes.String())
			notes.Reset()
		}
		return err
	}
	for i := range b.Len() {
		text := results.AvailableBuffer()
		switch count := b.Count(i); {
		case t.format == "line" && !counting && count > 0:
			results.Write(append(b.AppendLine(text, i), lineEnding(count, limit)...))
		case t.format == "text" && counting && 0 < count && count < limit:
			results.Write(append(strconv.AppendInt(text, int64(count), 10), '\n'))
		default:
			member := *t
			member.instance = b.Instance(i)
			if i > 0 {
				member.name = b.Name(i)
			}
			if count <= 1 {
				member.w, member.tell = results, func(note string) { notes.WriteString(note) }
			} else if err := flush(); err != nil { // its search goes on, and may be long
				return err
			}
			if err := member.run(ctx, do); err != nil {
				return cmp.Or(flush(), err)
			}
		}
	}
	return flush()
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
