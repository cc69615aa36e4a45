package decode

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/sat"
)

// version is the newest layout of the map, which docs/formulas.md sets out.
// Files outlive programs: a change needs a new number, and the old ones stay readable.
const version = 1

const (
	marker    = "cluesat" // the first word of each of the map's comments
	lineWidth = 100       // where a long list or text moves on to another comment
)

// describe returns the comments that make up the map.
func (e Export) describe() ([]string, error) {
	if !isName(e.Puzzle) {
		return nil, fmt.Errorf("the puzzle's name %q is not one word of ASCII", e.Puzzle)
	}
	comments := []string{fmt.Sprint(marker, " format ", version), marker + " puzzle " + e.Puzzle}
	for line := range strings.Lines(e.Instance) {
		for piece := range slices.Chunk([]byte(line), lineWidth) {
			comments = append(comments, marker+" instance "+strconv.QuoteToASCII(string(piece)))
		}
	}
	named := make(map[string]bool)
	for _, output := range e.Formula.Outputs {
		if !isName(output.Name) || named[output.Name] {
			return nil, fmt.Errorf("the output's name %q is not one word of ASCII, or comes twice", output.Name)
		}
		named[output.Name] = true
		comments = append(comments, fmt.Sprint(marker, " list ", output.Name, " ", len(output.Values)))
		comments = appendValues(comments, output.Values)
	}
	return append(comments, marker+" end"), nil
}

func isName(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r <= ' ' || r > '~' })
}

// appendValues spells each value as its base and then a WEIGHT*LITERAL for each term.
func appendValues(comments []string, values []sat.Sum) []string {
	var words []byte
	flush := func() {
		comments = append(comments, marker+" values"+string(words))
		words = words[:0]
	}
	startWord := func(n int) {
		if len(words) >= lineWidth {
			flush()
		}
		words = strconv.AppendInt(append(words, ' '), int64(n), 10)
	}
	for _, value := range values {
		base := value.Base
		for _, t := range value.Terms {
			if t.Lit == sat.True {
				base += t.Weight
			}
		}
		startWord(base)
		for _, t := range value.Terms {
			if !t.Lit.IsConst() {
				startWord(t.Weight)
				words = strconv.AppendInt(append(words, '*'), int64(t.Lit), 10)
			}
		}
	}
	if len(words) > 0 {
		flush()
	}
	return comments
}
