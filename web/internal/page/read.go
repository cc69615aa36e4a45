package page

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/publish"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

type genre struct {
	Name    string `json:"name"`
	Family  string `json:"family"`
	Example string `json:"example"`
	Graded  bool   `json:"graded"` // whether it is generated to a difficulty
}

// A board is a puzzle as it was read.
type board struct {
	Genre string `json:"genre"`
	Text  string `json:"text"`
	Title string `json:"title"`
	Rules string `json:"rules"`
	Spots []spot `json:"spots"`
}

type spot struct {
	Name   string
	Area   draw.Area
	Values []play.Value
}

func (d *Desk) genres() (genres []genre) {
	for _, kind := range d.kinds {
		if _, dispatches := kind.(*cluesat.Dispatcher); !dispatches {
			info := kind.About()
			genres = append(genres, genre{info.Name, info.Family, info.Help.Example, hasFlag(kind, "difficulty")})
		}
	}
	return genres
}

func hasFlag(kind cluesat.Kind, name string) bool {
	return slices.ContainsFunc(kind.About().GenerateFlags, func(f cluesat.Flag) bool { return f.Name == name })
}

func (d *Desk) find(name string) (cluesat.Kind, error) {
	if i := slices.IndexFunc(d.kinds, func(k cluesat.Kind) bool { return k.About().Name == name }); i >= 0 {
		return d.kinds[i], nil
	}
	return nil, fmt.Errorf("there is no puzzle %q", name)
}

// open makes a puzzle the one in hand.
func (d *Desk) open(genre, text string) error {
	if d.board != nil && genre == d.genre && text == d.text {
		return nil
	}
	puzzle, err := d.parse(genre, "input", text)
	if err != nil {
		return err
	}
	d.genre, d.text, d.puzzle = puzzle.Value.Kind().About().Name, text, puzzle
	d.board, d.game, d.insisting = puzzle.Value.Play(), nil, false
	return nil
}

// parse reads a link as what it says it is, and other text as the chosen genre or,
// failing that, as the only one that it can be.
func (d *Desk) parse(genre, name, text string) (puzzle puzzlekit.Record[cluesat.Instance], err error) {
	chosen, err := d.find(genre)
	if err != nil {
		return puzzle, err
	}
	for _, kind := range d.kinds {
		if claims := kind.About().Claims; claims != nil && claims(strings.TrimSpace(text)) {
			return parseFirst(kind, name, text)
		}
	}
	if puzzle, err = parseFirst(chosen, name, text); err == nil {
		return puzzle, nil
	}
	var readings []puzzlekit.Record[cluesat.Instance]
	for _, kind := range d.kinds {
		if kind.About().Name == genre {
			continue
		}
		if other, err := parseFirst(kind, name, text); err == nil && other.Last {
			readings = append(readings, other)
		}
	}
	if len(readings) == 1 {
		return readings[0], nil
	}
	return puzzle, err
}

func parseFirst(kind cluesat.Kind, name, text string) (first puzzlekit.Record[cluesat.Instance], err error) {
	for first, err = range kind.Instances(puzzlekit.NewScanner(name, strings.NewReader(text))) {
		break
	}
	if !first.Last {
		first.Notes = append(first.Notes, "The text holds several puzzles, and this is the first.")
	}
	return first, err
}

func (d *Desk) read(r request) (response, error) {
	if err := d.open(r.Genre, r.Text); err != nil {
		return response{}, err
	}
	result, err := show(strings.Join(d.puzzle.Notes, "\n"), labelled{"", d.board.Draw(d.board.Blank())})
	_, rules := publish.Rules(d.puzzle.Value)
	result.Board = &board{d.genre, d.text, d.title(), rules, make([]spot, len(d.board.Spots))}
	for i, each := range d.board.Spots {
		result.Board.Spots[i] = spot{each.Name, each.Area, each.Values}
	}
	return result, err
}

func (d *Desk) title() string {
	if strings.HasPrefix(d.puzzle.Name, "input:") {
		return ""
	}
	return d.puzzle.Name
}

// drop reads a file, whose name may tell its form, or makes a puzzle of a picture.
func (d *Desk) drop(ctx context.Context, r request, file []byte) (response, error) {
	if _, _, err := image.DecodeConfig(bytes.NewReader(file)); !errors.Is(err, image.ErrFormat) {
		if i := slices.IndexFunc(d.kinds, func(k cluesat.Kind) bool { return hasFlag(k, "from") }); i >= 0 {
			open := func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(file)), nil }
			r.Genre, r.Difficulty = d.kinds[i].About().Name, ""
			return d.generate(ctx, r, cluesat.Recipe{Flags: map[string]string{"from": r.Name, "fair": "true"}, Open: open})
		}
	}
	puzzle, err := d.parse(r.Genre, r.Name, string(file))
	if err != nil {
		return response{}, err
	}
	r.Genre, r.Text = puzzle.Value.Kind().About().Name, puzzle.Value.String()
	if !strings.HasPrefix(puzzle.Name, r.Name+":") {
		r.Text = "# " + puzzle.Name + "\n" + r.Text
	}
	result, err := d.read(r)
	result.Says = strings.Join(puzzle.Notes, "\n")
	return result, err
}

func (d *Desk) generate(ctx context.Context, r request, recipe cluesat.Recipe) (response, error) {
	kind, err := d.find(r.Genre)
	if err != nil {
		return response{}, err
	}
	var notes []string
	recipe.Width, recipe.Height, recipe.Note = r.Size, r.Size, func(note string) { notes = append(notes, note) }
	if r.Difficulty != "" {
		recipe.Flags["difficulty"] = r.Difficulty
	}
	made, err := kind.Make(ctx, recipe)
	if err != nil {
		return response{}, err
	}
	r.Text = made.String()
	result, err := d.read(r)
	result.Says = cmp.Or(strings.Join(notes, "\n"), result.Says)
	return result, err
}
