package page

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/internal/publish"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

type labelled struct {
	label   string
	picture *draw.Picture
}

func show(says string, pictures ...labelled) (response, error) {
	result := response{Says: says}
	for _, each := range pictures {
		var svg strings.Builder
		if err := each.picture.WriteSVG(&svg); err != nil {
			return response{}, err
		}
		result.Views = append(result.Views, view{each.label, svg.String()})
	}
	return result, nil
}

func (d *Desk) startGame(ctx context.Context) error {
	if d.game != nil {
		return nil
	}
	game, err := d.puzzle.Value.Game(ctx, cluesat.Options{})
	if err == nil {
		d.game = game
	}
	return err
}

// solve settles for one answer at the first time of asking, if the verdict takes long.
func (d *Desk) solve(ctx context.Context) (response, error) {
	verdictCtx := ctx
	if !d.insisting {
		var cancel context.CancelFunc
		verdictCtx, cancel = context.WithTimeout(ctx, d.patience)
		defer cancel()
	}
	switch err := d.startGame(verdictCtx); {
	case errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil:
		d.insisting = true
		return d.showAny(ctx)
	case err != nil:
		return response{}, err
	}
	switch answers := d.game.Answers; len(answers) {
	case 0:
		return d.showClash(ctx)
	case 1:
		return show("The solution is unique.", labelled{"Solution", d.board.Draw(answers[0])})
	default:
		return d.showSeveral(ctx, answers[0], answers[1])
	}
}

func (d *Desk) showAny(ctx context.Context) (response, error) {
	for answer, err := range d.puzzle.Value.Answers(ctx, cluesat.Options{Limit: 1}) {
		if err != nil {
			return response{}, err
		}
		return show("Here is a solution. To find out whether it is the only one, which may take long, press Solve again.",
			labelled{"A solution", d.board.Draw(d.board.Solved(answer.Value))})
	}
	return d.showClash(ctx)
}

func (d *Desk) showClash(ctx context.Context) (response, error) {
	explanation, err := d.puzzle.Value.Explain(ctx, cluesat.Options{})
	if err != nil {
		return response{}, err
	}
	picture := d.board.Draw(d.board.Blank())
	var names []string
	for _, clue := range explanation.Clash {
		names = append(names, clue.Name)
		for _, area := range d.board.Where(clue.Name) {
			picture.Highlight(area, draw.Alert)
		}
	}
	says := "There is no solution, whatever the clues."
	if names != nil {
		says = "There is no solution. These clues clash: " + strings.Join(names, "; ") + "."
	}
	return show(says, labelled{"Clash", picture})
}

func (d *Desk) showSeveral(ctx context.Context, first, second play.Marks) (response, error) {
	shared, _, err := d.game.Forced(ctx)
	if err != nil {
		return response{}, err
	}
	one, other := d.board.Draw(first), d.board.Draw(second)
	for i, spot := range d.board.Spots {
		if first[i] != second[i] {
			one.Highlight(spot.Area, draw.Accent)
			other.Highlight(spot.Area, draw.Accent)
		}
	}
	return show("There are several solutions. Here is what they all share, and two of them with their differences lit up.",
		labelled{"Forced", d.board.Draw(shared)}, labelled{"One solution", one}, labelled{"Another", other})
}

// hint makes the step that it finds.
func (d *Desk) hint(ctx context.Context, marks play.Marks) (response, error) {
	if err := d.startGame(ctx); err != nil {
		return response{}, err
	}
	hint, err := d.game.Hint(ctx, marks)
	if err != nil {
		return response{}, err
	}
	result, err := show(d.game.Say(marks, hint), labelled{"", d.board.Show(marks, hint)})
	if hint.Step != nil {
		marks[hint.Step.Spot] = hint.Step.Value
		result.Marks = marks
	}
	return result, err
}

func (d *Desk) download(ctx context.Context, r request) (_ response, err error) {
	var file bytes.Buffer
	switch r.Format {
	case "svg":
		err = d.board.Draw(r.Marks).WriteSVG(&file)
	case "png":
		err = d.board.Draw(r.Marks).WritePNG(&file)
	case "pdf":
		var entry publish.Entry
		if entry, err = publish.Prepare(ctx, d.puzzle.Value, cluesat.Options{}); err == nil {
			err = draw.Booklet{Sheets: []draw.Sheet{entry.Sheet(d.title())}}.WritePDF(&file)
		}
	case "cnf":
		var export decode.Export
		if export, err = d.puzzle.Value.Export(ctx, cluesat.Options{}, decode.DIMACS); err == nil {
			err = export.Write(&file, decode.DIMACS)
		}
	default:
		err = fmt.Errorf("there is no format %q", r.Format)
	}
	return response{FileName: d.genre + "." + r.Format, file: file.Bytes()}, err
}
