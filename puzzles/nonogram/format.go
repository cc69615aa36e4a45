package nonogram

import (
	"fmt"
	"strings"
)

// spell writes the plain form.
func spell(c Clues) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d %d", len(c.Rows), len(c.Columns))
	for _, l := range c.all() {
		text.WriteString("\n" + spellRuns(l.runs))
	}
	return text.String()
}

func format(c Clues, p Picture) string {
	text := make([]byte, 0, len(p)+len(c.Rows))
	for cell, filled := range p {
		if cell > 0 && cell%len(c.Columns) == 0 {
			text = append(text, '\n')
		}
		if filled {
			text = append(text, '#')
		} else {
			text = append(text, ' ')
		}
	}
	return string(text)
}

// fact words the value of a cell as a clue that a setter could give away.
func fact(c Clues, _ string, cell, filled int) string {
	width := len(c.Columns)
	return fmt.Sprintf("row %d, column %d is %s", cell/width+1, cell%width+1, [...]string{"empty", "filled"}[filled])
}
