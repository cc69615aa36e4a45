package nonogram

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/raster"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/setter"
	"github.com/cluesat/cluesat/sat"
)

// maxPictureFile is the most bytes that a picture's file may have.
const maxPictureFile = 64 << 20

// fromPicture returns the clues of the picture that a recipe names, and says how good a puzzle they are.
func fromPicture(ctx context.Context, r cluesat.Recipe, o raster.Options) (Clues, error) {
	image, err := readPicture(ctx, r, o)
	switch {
	case ctx.Err() != nil:
		return Clues{}, ctx.Err()
	case errors.Is(err, sat.ErrMemory):
		return Clues{}, err
	case err != nil:
		return Clues{}, cluesat.Usagef("%s: %w", r.Flags[fromFlag], err)
	}
	palette := make([]Colour, len(image.Palette))
	for i, rgb := range image.Palette {
		palette[i].RGB = rgb
		if image.Marks != nil {
			palette[i].Mark = image.Marks[i]
		}
	}
	cells := Picture(image.Cells)
	if r.Flags[fairFlag] == "true" {
		if cells, err = setter.Fair(ctx, image.Width, cells); err != nil {
			return Clues{}, err
		}
	}
	c := cluesOf(image.Width, cells, palette)
	notes := []string{fairness(ctx, c)}
	if len(image.Done) > 0 {
		notes = append(notes, fmt.Sprintf("%s, for a grid of %dx%d", strings.Join(image.Done, ", "), image.Width, image.Height))
	}
	if !slices.Equal(cells, image.Cells) {
		notes = append(notes, showChanges(c, image.Cells, cells))
	}
	if r.Note != nil && ctx.Err() == nil {
		r.Note(strings.Join(notes, "\n"))
	}
	return c, ctx.Err()
}

// readPicture shrinks the picture to the recipe's size or, if it is too large for any puzzle, to the usual one.
func readPicture(ctx context.Context, r cluesat.Recipe, o raster.Options) (*raster.Raster, error) {
	file, err := r.File(r.Flags[fromFlag])
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		return nil, pathErr.Err
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxPictureFile+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxPictureFile {
		return nil, fmt.Errorf("the file is over the limit of %d MB", maxPictureFile>>20)
	}
	image, err := raster.Read(ctx, data, o)
	switch {
	case err != nil:
		return nil, err
	case r.Width > 0:
		image.Shrink(r.Width, r.Height)
	case max(image.Width, image.Height) > maxSide:
		image.Shrink(usualSide, usualSide)
	}
	return image, nil
}

// fairness says whether clues that have a solution have only that one, and whether
// line logic finds it. It gives up after a while, so that a hard picture does not
// hold back its clues.
func fairness(ctx context.Context, c Clues) string {
	const patience = 10 * time.Second
	g := c.grid()
	g.Settle(ctx)
	if g.Unknown == 0 {
		return "unique: these clues fit only this picture, and line logic solves them"
	}
	stalls := fmt.Sprintf("\nline logic leaves %d of the %d cells open; --%s changes a few until it leaves none", g.Unknown, c.cells(), fairFlag)
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	solutions := 0
	for _, err := range native(ctx, c, cluesat.Work{}) {
		if err != nil {
			return "unknown: the search for a second solution did not finish; `solve --limit 2` will go on for longer" + stalls
		}
		solutions++
		if solutions == 2 {
			return "multiple: these clues fit more than one picture; `explain` shows where they differ" + stalls
		}
	}
	return "unique: these clues fit only this picture" + stalls
}

// showChanges names the first few cells that were changed, and draws them all.
func showChanges(c Clues, before, after Picture) string {
	const mostNamed = 20
	var names []string
	var drawing strings.Builder
	for cell := range after {
		if cell%len(c.Columns) == 0 {
			drawing.WriteString("\n")
		}
		switch after[cell] {
		case before[cell]:
			drawing.WriteByte(".#"[min(after[cell], 1)])
			continue
		case 0:
			drawing.WriteString("-")
		default:
			drawing.WriteString("+")
		}
		names = append(names, c.cellName(cell))
	}
	listed := strings.Join(names[:min(len(names), mostNamed)], " ")
	if len(names) > mostNamed {
		listed += " ..."
	}
	return fmt.Sprintf("changed %d of the cells (+ painted, - emptied): %s%s", len(names), listed, &drawing)
}
