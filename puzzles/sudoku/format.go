package sudoku

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

func spell(in Instance) string { return format(in, in.Givens) }

func format(_ Instance, g Grid) string {
	return string(appendNumbers(make([]byte, 0, 3*len(g)), g, '\n'))
}

// appendNumbers puts a space between cells, and rowEnd between rows.
func appendNumbers(text []byte, g Grid, rowEnd byte) []byte {
	for row := range slices.Chunk(g, g.Side()) {
		for _, digit := range row {
			if digit > 9 {
				text = strconv.AppendInt(text, int64(digit/10), 10)
			}
			text = append(text, '0'+digit%10, ' ')
		}
		text[len(text)-1] = rowEnd
	}
	return text[:len(text)-1]
}

// appendLine writes a character to a cell, if the digits allow that.
func appendLine(text []byte, in Instance, answer *Grid) []byte {
	g := in.Givens
	if answer != nil {
		g = *answer
	}
	if len(g) > classicCells {
		return appendNumbers(text, g, ' ')
	}
	symbols := [16]byte{cmp.Or(in.blank, '.'), '1', '2', '3', '4', '5', '6', '7', '8', '9'}
	text = append(text, g...)
	line := text[len(text)-len(g):]
	for i, digit := range line {
		line[i] = symbols[digit&15]
	}
	return text
}

func fact(in Instance, _ string, cell, digit int) string {
	return fmt.Sprintf("%s = %d", in.Givens.cellName(cell), digit)
}
