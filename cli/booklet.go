package cli

import (
	"context"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/publish"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// maxSheets bounds a booklet, which is held in memory.
const maxSheets = 5000

func (s *invocation) newBooklet() (*draw.Booklet, error) {
	paper, known := map[string]draw.PaperSize{"a4": draw.A4, "letter": draw.Letter}[strings.ToLower(s.paper)]
	if !known {
		return nil, unknown("paper", s.paper, []string{"a4", "letter"})
	}
	return &draw.Booklet{Title: s.title, Paper: paper, Note: func(note string) { s.tell(note + "\n") }}, nil
}

func (s *invocation) exportBooklet(ctx context.Context) error {
	booklet, err := s.newBooklet()
	if err != nil {
		return err
	}
	err = s.forEach(ctx, s.args, func(t *task, ctx context.Context) error {
		entry, err := publish.Prepare(ctx, t.instance, t.options)
		if err != nil {
			return err
		}
		if entry.Flaw != "" {
			t.notef("this puzzle has %s", entry.Flaw)
		}
		sheet := entry.Sheet("")
		if !isPlace(t.name) {
			sheet.Title = t.name
		}
		t.then = func(context.Context) error { return addSheet(booklet, sheet) }
		return nil
	})
	if len(booklet.Sheets) == 0 || err != nil && !isPartial(err) {
		return err
	}
	return worst(err, booklet.WritePDF(s.out))
}

func addSheet(booklet *draw.Booklet, sheet draw.Sheet) error {
	if len(booklet.Sheets) == maxSheets {
		return cluesat.Usagef("a booklet holds at most %d puzzles", maxSheets)
	}
	if err := sheet.Puzzle.Validate(); err != nil {
		return cluesat.Usagef("%w", err)
	}
	booklet.Sheets = append(booklet.Sheets, sheet)
	return nil
}
