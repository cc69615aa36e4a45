package cli

import (
	"context"
	"strings"

	"github.com/cluesat/cluesat/internal/publish"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// A feedEntry is the output of generate in JSON. Every puzzle reads it back.
type feedEntry struct {
	Puzzle     string `json:"puzzle"`
	Instance   string `json:"instance"`
	Solution   string `json:"solution,omitempty"`
	Difficulty string `json:"difficulty,omitempty"`
	Link       string `json:"link,omitempty"`
}

// printMade prints a new instance, or returns its sheet if the output is a booklet.
func (t *task) printMade(ctx context.Context, spelled string) (draw.Sheet, error) {
	if t.format != "pdf" && t.format != "json" {
		return draw.Sheet{}, t.printInstance(spelled)
	}
	entry, err := publish.Prepare(ctx, t.instance, t.options)
	switch {
	case err != nil:
		return draw.Sheet{}, err
	case t.format == "pdf":
		return entry.Sheet(""), nil
	}
	return draw.Sheet{}, t.printJSON(feedEntry{t.puzzleName(), spelled, entry.Solution, entry.Difficulty, linkOf(t.instance)})
}

// printInstance prints the puzzle itself, whose plain form is given.
func (t *task) printInstance(spelled string) error {
	switch {
	case t.wantsPicture():
		return t.writePicture(t.w, t.instance.Draw(nil))
	case t.wantsOwnFormat():
		return t.instance.Save(t.w, "."+t.format)
	case t.format == "line":
		return t.println(t.instance.Line(nil))
	case t.format == "link":
		return t.printLink()
	default:
		return t.printNamed(strings.TrimSuffix(spelled, "\n"))
	}
}
