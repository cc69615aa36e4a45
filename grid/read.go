package grid

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// parse reads one board from a link, a game ID or the genre's typed form.
func (g *Genre) parse(s *puzzlekit.Scanner) (*Board, error) {
	if line, _ := s.Peek(); link.Is(line.Text) {
		s.Next()
		s.Resume()
		return g.parseLink(line)
	}
	options, err := g.readOptions(s)
	if err != nil {
		return nil, err
	}
	sh, err := readSheet(s, 0)
	s.OpenEnded()
	if err != nil {
		return nil, err
	}
	if err := sh.vetTitles(s); err != nil {
		return nil, err
	}
	s.Resume()
	width, height := sh.size()
	besideWidth, besideHeight := g.margin().around(0, 0)
	if err := admitSize(width-besideWidth, height-besideHeight); err != nil {
		return nil, sh.start.Errorf("%v", err)
	}
	b := g.NewBoard(width-besideWidth, height-besideHeight)
	for i, values := range options {
		g.Options[i].Set(b, values...)
	}
	if err := b.readClues(sh); err != nil {
		return nil, err
	}
	if err := b.Validate(); err != nil {
		return nil, sh.start.Errorf("%v", err)
	}
	return b, nil
}

// vetTitles refuses a title beside the sheet that is one of its rows, with # for a black cell.
func (s *sheet) vetTitles(in *puzzlekit.Scanner) error {
	titles := slices.Clone(in.Titles())
	if next, _ := in.PeekRaw(0); strings.HasPrefix(next.Trim().Text, "#") {
		titles = append(titles, next)
	}
	width, _ := s.size()
	for _, title := range titles {
		dots, others := strings.Count(title.Text, "."), strings.Trim(title.Text, ".#x0123456789, \t")
		if others == "" && dots > 0 && 2*(dots+1) > width {
			return title.Errorf("this looks like a row, but a line that starts with # is a title: type a black cell as `x`")
		}
	}
	return nil
}

// readOptions returns the numbers of each option that is given, by its index.
func (g *Genre) readOptions(s *puzzlekit.Scanner) (map[int][]int, error) {
	options := make(map[int][]int)
	for line, ok := s.Peek(); ok; line, ok = s.Peek() {
		name, rest := line.Blanking(":=").CutField()
		i := slices.IndexFunc(g.Options, func(o Option) bool { return strings.EqualFold(o.Name, name.Text) })
		if i < 0 {
			break
		}
		s.Next()
		if options[i] != nil {
			return nil, name.Errorf("%s is given twice", name.Text)
		}
		for _, field := range rest.Fields(MaxSide * MaxSide) {
			n, err := field.Int(name.Text, g.Options[i].Least, g.Options[i].Most)
			if err != nil {
				return nil, err
			}
			options[i] = append(options[i], n)
		}
		if options[i] == nil {
			options[i] = []int{1}
		}
	}
	return options, nil
}

func (b *Board) readClues(sh *sheet) error {
	labels, rooms := make(map[string]int), make([]int, b.Width*b.Height)
	labelled := b.Genre.Rooms && !sh.drawn
	err := sh.each(b.Genre.margin(), func(p Place, field puzzlekit.Span) error {
		text := strings.TrimSpace(field.Text)
		switch {
		case labelled && b.Has(p):
			label := b.Genre.roomLabel(text)
			if label == "" {
				return field.Errorf("expected a letter for the room of %v, and then its clue if it has one", p)
			}
			if labels[label] == 0 {
				labels[label] = len(labels) + 1
			}
			rooms[b.Ordinal(p)], text = labels[label], text[len(label):]
		case !p.IsCell():
			clue := strings.Trim(text, "+-|")
			if p.IsEdge() && b.Inside(p) && clue != text && !b.Genre.Rooms {
				return field.Errorf("a %s puzzle has no walls", b.Genre.Name)
			}
			b.SetWall(p, p.IsEdge() && clue != text)
			text = clue
		}
		if text == "" || text == "." || text == "-" || text == "_" {
			return nil
		}
		c, err := b.readClue(p, text)
		if err != nil {
			return field.Trim().Errorf("%s %s: %v", field.Trim().Quote(), b.where(p), err)
		}
		b.Put(c)
		return nil
	})
	if labelled {
		b.SetRooms(rooms)
	}
	return err
}

// roomLabel returns the start of a field that names its room: all of it, unless a clue could follow.
func (g *Genre) roomLabel(field string) string {
	if g.sites()&InCell == 0 {
		return field
	}
	return strings.TrimSuffix(field, strings.TrimLeftFunc(field, unicode.IsLetter))
}
