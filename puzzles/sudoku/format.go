package sudoku

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

func spell(in Instance) string {
	return strings.Join(append([]string{format(in, in.Givens)}, in.ruleLines()...), "\n")
}

func (in Instance) ruleLines() []string {
	if in.rules == nil {
		return nil
	}
	return in.rules.Lines()
}

func format(_ Instance, g Grid) string {
	return string(appendNumbers(make([]byte, 0, 3*len(g)), g, '\n'))
}

// appendNumbers puts a space between cells, and rowEnd between rows.
func appendNumbers(text []byte, g Grid, rowEnd byte) []byte {
	for row := range slices.Chunk(g, g.Side()) {
		for _, digit := range row {
			if digit > 9 {
				text = append(text, '0'+digit/10)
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
	if answer == nil && in.rules != nil {
		text = appendLine(text, Instance{Givens: g, blank: in.blank}, nil)
		return append(text, " "+strings.Join(in.ruleLines(), "; ")...)
	}
	if answer != nil {
		g = *answer
	}
	if len(g) > classicCells {
		return appendNumbers(text, g, ' ')
	}
	text = append(text, g...)
	line := text[len(text)-len(g):]
	for ; len(line) >= 8 && answer != nil; line = line[8:] {
		binary.LittleEndian.PutUint64(line, binary.LittleEndian.Uint64(line)+'0'*eachByte)
	}
	for i, digit := range line {
		line[i] = '0' + digit
		if digit == 0 {
			line[i] = cmp.Or(in.blank, '.')
		}
	}
	return text
}

func fact(in Instance, _ string, cell, digit int) string {
	return fmt.Sprintf("%s = %d", in.Givens.cellName(cell), digit)
}
