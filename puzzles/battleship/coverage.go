package battleship

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/transfer"
)

// A Coverage counts the placements of an instance, in all and cell by cell.
type Coverage struct {
	Placements *big.Int
	Cells      [][]*big.Int // row by row, how many of them have a ship there

	unshot []Cell
}

// Cover returns the coverage of an instance. The error is a sat.ErrMemory if
// the board is too large to count.
func Cover(ctx context.Context, in Instance) (Coverage, error) {
	if err := validate(in); err != nil {
		return Coverage{}, cluesat.Usagef("%w", err)
	}
	return cover(ctx, in, cluesat.Work{})
}

func cover(ctx context.Context, in Instance, w cluesat.Work) (Coverage, error) {
	upright, turn := in.upright()
	counts, err := countAfloat(ctx, upright, w, transfer.Cells)
	if err != nil {
		return Coverage{}, err
	}
	cells := make([]*big.Int, in.area())
	for i := range cells {
		c := turn(in.cell(i))
		cells[i] = counts.Cells[packing.Cell(c.Row, c.Column)]
		if Placement(upright.Sunk).Holds(c) {
			cells[i].Set(counts.Total)
		}
	}
	return Coverage{counts.Total, inRows(cells, in.Size), in.unshot()}, nil
}

// Best returns the likeliest hits: of the cells not yet shot at, those that the
// most placements cover. It is empty if no placement has a ship in any.
func (c Coverage) Best() (best []Cell) {
	most := big.NewInt(1)
	for _, cell := range c.unshot {
		switch count := c.Cells[cell.Row][cell.Column]; count.Cmp(most) {
		case 1:
			most, best = count, []Cell{cell}
		case 0:
			best = append(best, cell)
		}
	}
	return best
}

// String returns the counts of the cells, a row a line, in aligned columns.
func (c Coverage) String() string {
	width := 0
	for _, counts := range c.Cells {
		for _, count := range counts {
			width = max(width, len(count.String()))
		}
	}
	lines := make([]string, len(c.Cells))
	for row, counts := range c.Cells {
		for _, count := range counts {
			lines[row] += fmt.Sprintf(" %*d", width, count)
		}
		lines[row] = strings.TrimPrefix(lines[row], " ")
	}
	return strings.Join(lines, "\n")
}

// coverageData is a Coverage for JSON, whose numbers cannot hold every count.
type coverageData struct {
	Count string     `json:"count"`
	Cells [][]string `json:"cells"`
	Best  []string   `json:"best"`
}

func survey(ctx context.Context, in Instance, w cluesat.Work) (cluesat.Report, error) {
	c, err := cover(ctx, in, w)
	if err != nil {
		return cluesat.Report{}, err
	}
	data := coverageData{Count: c.Placements.String(), Best: texts(c.Best())}
	for _, counts := range c.Cells {
		data.Cells = append(data.Cells, texts(counts))
	}
	report := cluesat.Report{Text: c.String(), Data: data, Picture: drawHeatMap(in, c)}
	if hasHits := len(in.Hits)+len(in.Sunk) > 0; hasHits && len(data.Best) > 0 {
		report.Note = "the best next shot is " + strings.Join(data.Best, " or ")
	}
	return report, nil
}

func texts[T fmt.Stringer](items []T) []string { return each(items, T.String) }
