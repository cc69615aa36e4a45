package sudoku

import (
	"regexp"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/puzzlekit"
)

func BenchmarkReadBatch(b *testing.B) {
	line := strings.Repeat("100020300", 9)
	rows := regexp.MustCompile(`.{9}`).ReplaceAllString(line, "$0\n")
	for name, text := range map[string]string{
		"lines apart": line + "\n\n",
		"words":       line + " weekly\n",
		"rows":        rows + "\n",
		"titled rows": "Grid 01\n" + rows,
		"spaced rows": regexp.MustCompile(`\d`).ReplaceAllString(rows, "$0 ") + "\n",
		"commas":      regexp.MustCompile(`(\d)\B`).ReplaceAllString(rows, "$1,") + "\n",
	} {
		b.Run(name, func(b *testing.B) {
			for _, err := range puzzlekit.Records(puzzlekit.NewScanner("batch", strings.NewReader(strings.Repeat(text, b.N))), parse) {
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
