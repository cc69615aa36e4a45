package sudoku

import (
	"fmt"
	"io"
	"slices"

	"github.com/cluesat/cluesat"
)

// files are the forms of SadMan Sudoku and of Simple Sudoku.
func files() []cluesat.FileForm[Instance] {
	return []cluesat.FileForm[Instance]{
		{Extension: ".sdk", Write: func(w io.Writer, in Instance) error { return writeRows(w, in, "", "") }},
		{Extension: ".ss", Write: func(w io.Writer, in Instance) error { return writeRows(w, in, "|", "-----------\n") }},
	}
}

// writeRows writes a character to a cell, with a bar between boxes and a rule between bands.
func writeRows(w io.Writer, in Instance, bar, rule string) error {
	if len(in.Givens) != classicCells || in.rules != nil {
		return cluesat.Usagef("that file form holds only a classic 9×9 sudoku; end the name in .txt")
	}
	var text []byte
	for i, row := range slices.Collect(slices.Chunk(appendLine(nil, Instance{Givens: in.Givens}, nil), 9)) {
		if i == 3 || i == 6 {
			text = append(text, rule...)
		}
		text = fmt.Appendf(text, "%s%s%s%s%s\n", row[:3], bar, row[3:6], bar, row[6:])
	}
	_, err := w.Write(text)
	return err
}
