package formula

import (
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// A boundary watches a formula's lines for the # line that ends it. Without a
// header to count its constraints, that could as well be a comment among them.
type boundary struct {
	isHeader                func(line string) bool
	hasHeader, hasObjective bool
}

func isDIMACSHeader(line string) bool { return strings.HasPrefix(strings.ToLower(line), "p ") }

func isOPBHeader(line string) bool {
	return strings.HasPrefix(line, "*") && strings.Contains(line, "#variable=")
}

func isObjective(line string) bool {
	return len(line) >= 4 && line[3] == ':' && (strings.EqualFold(line[:3], "min") || strings.EqualFold(line[:3], "max"))
}

func (b *boundary) endsAt(line string) bool {
	line = strings.TrimSpace(line)
	b.hasHeader = b.hasHeader || b.isHeader(line)
	b.hasObjective = b.hasObjective || isObjective(line)
	return strings.HasPrefix(line, "#")
}

// vet takes a formula that was read with err, and refuses it unless what follows
// its end is plainly another.
func (b *boundary) vet(s *puzzlekit.Scanner, comment string, err error) error {
	title, more := s.PeekRaw(0)
	if err != nil || !more || b.hasHeader {
		return err
	}
	for n := 1; ; n++ {
		next, more := s.PeekRaw(n)
		switch line := strings.TrimSpace(next.Text); {
		case !more, b.isHeader(line), b.hasObjective && isObjective(line):
			return nil
		case line != "" && line[0] != '#' && !strings.HasPrefix(line, comment):
			s.SkipInput()
			return title.Errorf("this line could be a comment, which starts with %s here, or begin another formula, which then needs a header", comment)
		}
	}
}
