package raster

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/hue"
)

// blanks are the characters that leave a cell of a text drawing empty.
const blanks = " .0_-·\u00a0\u3000□░⬜⚪"

// readText reads a drawing with a character for each cell. Each that is not a
// blank is black, or if there may be colours, a colour of its own.
func readText(file []byte, colours int) (*Raster, error) {
	text, err := io.ReadAll(puzzlekit.Text(bytes.NewReader(file)))
	if err != nil || !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("this is not a PNG, JPEG or GIF picture, or a text drawing")
	}
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufe0f", "").Replace(string(text))
	lines := strings.SplitN(strings.TrimRight(plain, "\n"), "\n", maxPixels+1)
	if slices.ContainsFunc(lines, func(l string) bool { return len(l) > maxPixels }) || len(lines) > maxPixels {
		return nil, fmt.Errorf("the drawing is over the limit of %d characters a side", maxPixels)
	}
	lines = withoutSeparators(lines)
	r := &Raster{Height: len(lines), Palette: []draw.Color{draw.Paper, draw.Ink}}
	for _, l := range lines {
		r.Width = max(r.Width, utf8.RuneCountInString(l))
	}
	r.Cells = make([]uint8, r.Width*r.Height)
	var marks []rune
	for y, l := range lines {
		for x, mark := range []rune(l) {
			switch {
			case strings.ContainsRune(blanks, mark):
				continue
			case !unicode.IsGraphic(mark):
				return nil, fmt.Errorf("line %d has %q, which is no cell", y+1, mark)
			case colours == 0:
				r.row(y)[x] = 1
				continue
			case !slices.Contains(marks, mark):
				marks = append(marks, mark)
			}
			if len(marks) > colours {
				return nil, fmt.Errorf("the drawing has more than %d colours", colours)
			}
			r.row(y)[x] = uint8(1 + slices.Index(marks, mark))
		}
	}
	if len(marks) > 1 {
		r.Palette, r.Marks = paletteOf(marks)
	} else if mixed := strings.Map(withoutBlanks, strings.Join(lines, "")); mixed != "" && strings.Trim(mixed, string([]rune(mixed)[0])) != "" {
		r.did("filled every character but spaces and . 0 _ -")
	}
	return r, nil
}

func withoutBlanks(mark rune) rune {
	if strings.ContainsRune(blanks, mark) {
		return -1
	}
	return mark
}

// withoutSeparators closes up a table that has a character in each field. An empty
// field is a blank, so spaces separate only where the blanks are written out.
func withoutSeparators(lines []string) []string {
	all := strings.Join(lines, "")
	for _, separator := range []string{",", ";", "\t", " "} {
		if !strings.Contains(all, separator) || separator == " " && !strings.ContainsAny(all, blanks[1:]) {
			continue
		}
		if table, ok := closeUp(lines, separator); ok {
			return table
		}
	}
	return lines
}

func closeUp(lines []string, separator string) (table []string, ok bool) {
	for _, l := range lines {
		var row strings.Builder
		for field := range strings.SplitSeq(strings.TrimRight(l, " "), separator) {
			field = strings.TrimSpace(field)
			if utf8.RuneCountInString(field) > 1 || field == "" && separator == " " && l != "" {
				return nil, false
			}
			fmt.Fprintf(&row, "%1s", field)
		}
		table = append(table, row.String())
	}
	return table, true
}

// paletteOf gives a coloured square its colour, and a letter the one that it stands for.
func paletteOf(marks []rune) (palette []draw.Color, ascii []byte) {
	squares, initials := []rune("⬛#🟥🟦🟩🟨🟧🟪🟫"), []string{"k", "k", "r", "b", "g", "y", "o", "p", "brown"}
	palette, ascii = []draw.Color{draw.Paper}, make([]byte, 1+len(marks))
	for i, mark := range marks {
		name := string(mark)
		if j := slices.Index(squares, mark); j >= 0 {
			name = initials[j]
		}
		palette = append(palette, hue.Choose(name, palette))
		if mark < utf8.RuneSelf {
			ascii[i+1] = byte(mark)
		}
	}
	return palette, ascii
}
