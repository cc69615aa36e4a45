package battleship

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/tally"
)

// A Coverage counts the placements of an instance, in all and cell by cell.
type Coverage struct {
	Placements *big.Int
	Cells      [][]*big.Int // row by row, how many of them have a ship there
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
	counts, err := countWith(ctx, in, w, tally.Cells)
	if err != nil {
		return Coverage{}, err
	}
	c := Coverage{Placements: counts.Total}
	for row := range in.Size {
		c.Cells = append(c.Cells, counts.Cells[packing.Cell(row, 0):][:in.Size:in.Size])
	}
	return c, nil
}

// Best returns the cells that the most placements cover: the likeliest hits.
// It is empty if no placement has a ship.
func (c Coverage) Best() (best []Cell) {
	most := big.NewInt(1)
	for row, counts := range c.Cells {
		for column, count := range counts {
			switch count.Cmp(most) {
			case 1:
				most, best = count, []Cell{{row, column}}
			case 0:
				best = append(best, Cell{row, column})
			}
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
	return cluesat.Report{Text: c.String(), Data: data, Picture: drawHeatMap(in, c)}, nil
}

func texts[T fmt.Stringer](items []T) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = item.String()
	}
	return all
}
