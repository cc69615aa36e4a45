// Package page answers the web page's requests. It knows no puzzle's name.
// static/protocol.js has the same types for the scripts.
package page

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit"
)

// A request holds all that is needed, so that a new worker can take over from one that was stopped.
type request struct {
	Do          string
	Genre, Text string
	Marks       play.Marks

	Name       string // of a file that comes with the request
	Size       int
	Difficulty string
	Format     string
}

type response struct {
	Error  string  `json:"error,omitempty"`
	Genres []genre `json:"genres,omitempty"`
	Board  *board  `json:"board,omitempty"`

	Says  string     `json:"says,omitempty"`
	Views []view     `json:"views,omitempty"`
	Marks play.Marks `json:"marks,omitempty"`

	FileName string `json:"fileName,omitempty"`
	file     []byte
}

// A view is a picture of the board, as SVG.
type view struct {
	Label   string `json:"label"`
	Picture string `json:"picture"`
}

// A Desk answers requests one at a time, and keeps the work on the last puzzle.
type Desk struct {
	kinds    []cluesat.Kind
	patience time.Duration // for a verdict, before any answer will do

	genre, text string
	puzzle      puzzlekit.Record[cluesat.Instance]
	board       *play.Board
	game        *play.Game
	insisting   bool // whether the verdict is wanted however long it takes
}

// NewDesk offers those of the kinds that are played on a grid.
func NewDesk(kinds []cluesat.Kind) *Desk {
	d := &Desk{patience: 3 * time.Second}
	for _, kind := range kinds {
		if kind.Abilities().Play {
			d.kinds = append(d.kinds, kind)
		}
	}
	return d
}

// Handle takes a request in JSON, with a file that was dropped, and returns a
// response in JSON, with a file to download.
func (d *Desk) Handle(ctx context.Context, text string, file []byte) (string, []byte) {
	var r request
	var result response
	err := json.Unmarshal([]byte(text), &r)
	if err == nil {
		result, err = d.handle(ctx, r, file)
	}
	if err != nil {
		result = response{Error: err.Error()}
	}
	if fault, ok := errors.AsType[*puzzlekit.Error](err); ok {
		result.Error += "\n" + fault.Excerpt()
	}
	encoded, _ := json.Marshal(result) // it is all strings and numbers
	return string(encoded), result.file
}

func (d *Desk) handle(ctx context.Context, r request, file []byte) (response, error) {
	switch r.Do {
	case "list":
		return response{Genres: d.genres()}, nil
	case "read":
		return d.read(r)
	case "drop":
		return d.drop(ctx, r, file)
	case "generate":
		return d.generate(ctx, r, cluesat.Recipe{Flags: map[string]string{}})
	}
	if err := d.open(r.Genre, r.Text); err != nil {
		return response{}, err
	}
	if r.Marks == nil {
		r.Marks = d.board.Blank()
	}
	if err := d.board.Validate(r.Marks); err != nil {
		return response{}, err
	}
	switch r.Do {
	case "draw":
		return show("", labelled{"", d.board.Draw(r.Marks)})
	case "solve":
		return d.solve(ctx)
	case "hint":
		return d.hint(ctx, r.Marks)
	case "download":
		return d.download(ctx, r)
	}
	return response{}, fmt.Errorf("there is no request %q", r.Do)
}
