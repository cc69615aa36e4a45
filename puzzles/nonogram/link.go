package nonogram

import (
	"errors"
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// tathamName is what Simon Tatham calls the puzzle. To puzz.link it has our name.
const tathamName = "pattern"

func claims(text string) bool {
	a, _ := link.Parse(text)
	return a.Game == name || a.Game == tathamName
}

// parseLink reads a line that is a puzz.link link or a game ID.
func parseLink(s *puzzlekit.Scanner) (Clues, error) {
	l, _ := s.Next()
	s.Resume()
	var c Clues
	a, err := link.Parse(l.Text)
	switch {
	case err != nil:
	case a.Game != "" && !claims(l.Text):
		return c, l.Errorf("this is a link to another kind of puzzle, %.30q", a.Game)
	case a.Tatham:
		err = a.Read(c.readID)
	default:
		err = a.Read(c.linkLayout)
	}
	if fault, ok := errors.AsType[*link.Error](err); ok {
		at := min(max(fault.Column-1, 0), len(l.Text))
		return Clues{}, l.Slice(at, at).Errorf("%s", fault.Cause)
	}
	if err = errors.Join(err, validate(c)); err != nil {
		return Clues{}, l.Errorf("%v", err)
	}
	return c, nil
}

// link returns the puzzle's puzz.link link, or "" if that cannot hold it.
func (c Clues) link() string {
	if _, found := overlong(c); found || c.coloured() {
		return ""
	}
	text, _ := link.Address{Game: name, Width: len(c.Columns), Height: len(c.Rows)}.Write(c.linkLayout)
	return text
}

// linkLayout is a row of places beside each column and then each row, as many as
// it could have runs, from the grid outwards.
func (c *Clues) linkLayout(b *link.Body) {
	above, beside := (b.Height+1)/2, (b.Width+1)/2
	places := slices.Concat(outwards(c.Columns, above), outwards(c.Rows, beside))
	b.Values(link.Base16, b.Width*above+b.Height*beside, &places)
	if !b.Reading() {
		return
	}
	if slices.Contains(places, link.Unknown) {
		b.Failf("a run of unknown length is not supported")
	}
	c.Columns, c.Rows = inwards(places[:b.Width*above], above), inwards(places[b.Width*above:], beside)
}

func outwards(clues [][]int, room int) (places []int) {
	for _, runs := range clues {
		for _, length := range slices.Backward(runs) {
			places = append(places, length)
		}
		places = append(places, slices.Repeat([]int{link.None}, room-len(runs))...)
	}
	return places
}

func inwards(places []int, room int) (clues [][]int) {
	for runs := range slices.Chunk(places, room) {
		slices.Reverse(runs)
		clues = append(clues, slices.DeleteFunc(runs, func(length int) bool { return length < 1 }))
	}
	return clues
}

// readID reads the columns and then the rows, with a slash between clues and a dot between runs.
func (c *Clues) readID(b *link.Body) {
	clues := make([][]int, b.Width+b.Height)
	for i := range clues {
		if i > 0 {
			b.Literal("/")
		}
		for more := true; more; b.Maybe(".", &more) {
			var run []int
			b.List("", 1, &run)
			if run[0] > 0 {
				clues[i] = append(clues[i], run[0])
			}
		}
	}
	var givens bool
	b.Maybe(",", &givens)
	if givens {
		b.Failf("cells that are given from the start are not supported")
	}
	c.Columns, c.Rows = clues[:b.Width:b.Width], clues[b.Width:]
}
