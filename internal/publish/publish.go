// Package publish gathers what is printed along with a puzzle.
package publish

import (
	"cmp"
	"context"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// An Entry is a puzzle for a booklet or a feed.
type Entry struct {
	cluesat.Instance
	Solution   string // the text of an answer, if there is one
	Difficulty string // if the puzzle is played on a grid, and its answer is unique
	Flaw       string // what would let down whoever fills it in, such as "no solution"

	drawAnswer func() *draw.Picture
}

// Prepare solves and grades a puzzle.
func Prepare(ctx context.Context, in cluesat.Instance, o cluesat.Options) (Entry, error) {
	e := Entry{Instance: in, Flaw: "no solution"}
	if !in.Kind().Abilities().Play {
		o.Limit = 1
		for a, err := range in.Answers(ctx, o) {
			return Entry{Instance: in, Solution: a.Text, drawAnswer: func() *draw.Picture { return in.Draw(&a) }}, err
		}
		return e, nil
	}
	game, err := in.Game(ctx, o)
	if err != nil || len(game.Answers) == 0 {
		return e, err
	}
	e.Solution, e.drawAnswer = game.Solution, func() *draw.Picture { return game.Draw(game.Answers[0]) }
	if len(game.Answers) > 1 {
		e.Flaw = "several solutions"
		return e, nil
	}
	level, err := game.Difficulty(ctx)
	e.Difficulty, e.Flaw = level.String(), ""
	return e, err
}

// Rules returns the name of a puzzle's genre and its rules, as a player reads them.
func Rules(in cluesat.Instance) (name, rules string) {
	info, board := in.Kind().About(), cmp.Or(in.Play(), new(play.Board))
	return cmp.Or(board.Name, strings.ToUpper(info.Name[:1])+info.Name[1:]),
		cmp.Or(board.Rules, strings.ReplaceAll(info.Help.Rules, "`", ""))
}

// Sheet returns the entry's part of a booklet. The puzzle must have a picture.
func (e Entry) Sheet(title string) draw.Sheet {
	sheet := draw.Sheet{Title: title, Grade: e.Difficulty + e.Flaw, Puzzle: e.Draw(nil)}
	sheet.Genre, sheet.Rules = Rules(e.Instance)
	if e.drawAnswer != nil {
		sheet.Answer = e.drawAnswer()
	}
	return sheet
}
